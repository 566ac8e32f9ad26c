import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Note } from '../../core/presenter.ts';
import type { RaceView } from '../../games/race/types.ts';
import { rowsOfHeadline } from '../art/lettering.ts';
import { BigText } from '../components/big-text.tsx';
import { Notes, rowsOfNotes } from '../components/notes.tsx';
import { Steps } from '../components/steps.tsx';
import { useStageSize } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';
import { Lanes } from './lanes.tsx';

interface RacePodiumProps {
  readonly view: RaceView;
  readonly notes: readonly Note[];
}

const STEPS = 3;
const LEAST = { rows: 9, stepsWidth: 54, lanesWidth: 20 } as const;
const GAP = 2;

/** The end of a race: the best three on the steps, and the others beside them. */
export function RacePodium({ view, ...props }: RacePodiumProps): ReactNode {
  const { colours, isAscii } = useTheme();
  const { width, height } = useStageSize();
  const { racers } = view;
  const scorers = racers.filter(({ score }) => score > 0);
  const winners = scorers.filter(({ place }) => place === 1);

  const isTall = height > 16;
  const notes = props.notes.filter(({ isExtra }) => isTall || !isExtra);
  const noteRows = Math.min(height >> 1, rowsOfNotes(notes, width));
  const rows = height - noteRows - (isTall ? 1 : 0);

  const best = scorers.slice(0, STEPS);
  const isWide = best.length === racers.length || width >= LEAST.stepsWidth + GAP + LEAST.lanesWidth;
  const finishers = isWide && rows >= LEAST.rows ? best.map((racer) => ({ ...racer, isBot: false })) : [];
  const others = racers.slice(finishers.length).map((racer) => ({ ...racer, points: 0 }));
  const stepsWidth = others.length > 0 ? Math.max(LEAST.stepsWidth, Math.floor(0.55 * width)) : width;

  const names = winners.map(({ name }) => name).join(' & ');
  const nameRoom = { width: stepsWidth, height: Math.min(10, Math.floor(rows / 4.5)) };
  const nameRows = rowsOfHeadline(names, stepsWidth, nameRoom.height, isAscii);
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" height={height} flexShrink={0}>
      <Box columnGap={GAP}>
        {finishers.length > 0 && (
          <Box flexDirection="column" alignItems="center">
            {nameRows > 0 && <BigText text={names} {...nameRoom} colour={colours.warning} />}
            <Steps finishers={finishers} width={stepsWidth} height={rows - nameRows} />
          </Box>
        )}
        {others.length > 0 && (
          <Lanes
            racers={others}
            best={racers[0]?.score ?? 0}
            width={finishers.length > 0 ? width - stepsWidth - GAP : width}
            height={rows}
          />
        )}
      </Box>
      <Notes notes={notes} width={width} height={noteRows} />
    </Box>
  );
}
