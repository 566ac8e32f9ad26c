import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { RaceView } from '../../games/race/types.ts';
import { widthOf } from '../../text/layout.ts';
import type { Size } from '../hooks/contexts.ts';
import { useText } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';
import { Clock, useCountdown } from '../wheel/clock.tsx';

interface RaceClockProps extends Size {
  readonly view: RaceView;
  now(): number;
}

const WIDEST_BAR = 60;

/** The time that is left and how many are done, on one row or, given more, one above the other. */
export function RaceClock({ view, now, width, height }: RaceClockProps): ReactNode {
  const say = useText().roomStage;
  const { ink } = useTheme();
  const { clock, phase } = view;
  const countdown = useCountdown(clock && { from: clock.deadline - clock.length, until: clock.deadline }, now);
  if (phase !== 'guessing') return <Text color={ink.quiet}>{countdown ? say.nextWordIn(countdown.seconds) : ' '}</Text>;

  const done = say.done(view.done, view.total);
  // The bar keeps its length as the count grows.
  const beside = widthOf(say.done(view.total, view.total)) + 2;
  const room = height > 1 ? { width, height: height - 1 } : { width: Math.min(WIDEST_BAR, width - beside), height };
  return (
    <Box flexDirection={height > 1 ? 'column' : 'row'} alignItems="center" columnGap={2} flexShrink={0}>
      {countdown && <Clock {...countdown} {...room} />}
      <Text>{done}</Text>
    </Box>
  );
}
