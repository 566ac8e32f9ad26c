import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Seat } from '../../core/game.ts';
import type { Note } from '../../core/presenter.ts';
import { ranking, seatLabel } from '../../games/wheel/narration.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { rowsOfHeadline } from '../art/lettering.ts';
import { BigText } from '../components/big-text.tsx';
import { Notes, rowsOfNotes } from '../components/notes.tsx';
import { Steps } from '../components/steps.tsx';
import type { Size } from '../hooks/contexts.ts';
import { useText } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';
import { Standings } from './standings.tsx';

interface PodiumProps extends Size {
  readonly view: WheelView;
  readonly notes: readonly Note[];
}

const LEAST = { rows: 8, stepWidth: 12 } as const;

/** The end: the winner's name in lights, everybody on the steps, the last phrase and the evening's score. */
export const Podium = memo(function Podium({ view, width, height, ...props }: PodiumProps): ReactNode {
  const text = useText();
  const { colours, isAscii } = useTheme();
  const notes = props.notes.filter(({ isExtra }) => !isExtra || height > 12);
  const noteRows = Math.min(height - view.seats.length, rowsOfNotes(notes, width));
  const free = height - noteRows - (height > 16 ? 1 : 0);

  const winners = view.winners.map((seat) => view.seats[seat]?.name).join(' & ');
  const nameRoom = { width, height: Math.min(10, Math.floor(free / 4.5)) };
  const nameRows = rowsOfHeadline(winners, width, nameRoom.height, isAscii);
  const room = { width, height: free - nameRows };
  const finishers = ranking(view).map((finisher) => ({
    ...finisher,
    name: seatLabel(view.seats[finisher.seat] as Seat, text),
    isBot: view.seats[finisher.seat]?.bot !== undefined,
  }));
  // Without a point on the table there is no gold place and no confetti.
  const hasSteps =
    view.scores.some((score) => score > 0) && room.height >= LEAST.rows && width >= LEAST.stepWidth * view.seats.length;
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" height={height} flexShrink={0}>
      {nameRows > 0 && <BigText text={winners} {...nameRoom} colour={colours.warning} />}
      {hasSteps ? <Steps finishers={finishers} {...room} /> : <Standings view={view} {...room} />}
      <Notes notes={notes} width={width} height={height - free} />
    </Box>
  );
});
