import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Racer } from '../../games/race/types.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import type { Size } from '../hooks/contexts.ts';
import { useText } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';
import { progressLane, standingLane } from './lane-kinds.ts';
import { type Corner, LanePen, planLanes } from './lane-pen.ts';

interface LanesProps extends Size {
  readonly racers: readonly Racer[];
  /** With the best score, the lanes are standings. Without it, they show how far each racer is with the word. */
  readonly best?: number | undefined;
}

const LEAST_STANDING_WIDTH = 19;

/** From one racer to a hundred, as large as they all fit. Only standings may leave out their last. */
export const Lanes = memo(function Lanes({ racers, best, ...room }: LanesProps): ReactNode {
  const theme = useTheme();
  const say = useText().roomStage;
  const plan = planLanes(racers.length, room, best === undefined ? 1 : LEAST_STANDING_WIDTH);
  const shown = racers.slice(0, plan.shown < racers.length ? plan.shown - 1 : undefined);
  const pen = new LanePen(new Canvas(plan.size.width, plan.size.height), plan, theme);
  const drawLane = (best === undefined ? progressLane : standingLane)(pen, shown, best ?? 0);
  const cornerOf = (i: number): Corner => [
    Math.floor(i / plan.perColumn) * plan.across,
    (i % plan.perColumn) * plan.pitch + (pen.isLarge ? 1 : 0),
  ];
  for (const [i, racer] of shown.entries()) drawLane(racer, cornerOf(i));
  if (shown.length < racers.length)
    pen.text(say.more(racers.length - shown.length), cornerOf(shown.length), theme.colours.quiet);
  return (
    <Box {...room} alignItems="center" justifyContent="center" flexShrink={0}>
      <Picture canvas={pen.canvas} />
    </Box>
  );
});
