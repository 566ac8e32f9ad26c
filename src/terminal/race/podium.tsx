import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Finisher, Note } from '../../core/presenter.ts';
import { distinctName } from '../../text/names.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { rowsOfHeadline } from '../art/lettering.ts';
import { drawPodium } from '../art/podium.ts';
import { BigText, Notes, rowsOfNotes } from '../components/text.tsx';
import { type Size, useElapsed, useStageSize } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';
import { Standings } from './lanes.tsx';

interface PodiumProps {
  /** Best first. */
  readonly finishers: readonly Finisher[];
  /** How many of them stand on the steps, if there is room. The others are listed beside. */
  readonly steps: number;
  readonly notes: readonly Note[];
}

const LEAST = { rows: 8, stepWidth: 12, stepsWidth: 54, lanesWidth: 20 } as const;
const GAP = 2;
const CONFETTI = { ms: 2600, frameMs: 60 } as const;

/** The end of a race or of the wheel. Without a point on the table there is no gold place and no confetti. */
export function Podium({ finishers, steps, ...props }: PodiumProps): ReactNode {
  const { colours, isAscii } = useTheme();
  const { width, height } = useStageSize();
  const winners = finishers.filter(({ place, score }) => place === 1 && score > 0);
  const notes = props.notes.filter(({ isExtra }) => height > 12 || !isExtra);
  const noteRows = Math.min(Math.max(height >> 1, height - finishers.length), rowsOfNotes(notes, width));
  const rows = height - noteRows - (height > 16 ? 1 : 0);

  const leastWidth = steps < finishers.length ? LEAST.stepsWidth + GAP + LEAST.lanesWidth : steps * LEAST.stepWidth;
  const raised = finishers.slice(0, winners.length > 0 && width >= leastWidth && rows >= LEAST.rows ? steps : 0);
  const others = finishers.slice(raised.length).map((finisher) => ({ ...finisher, points: 0 }));
  const stepsWidth = others.length > 0 ? Math.max(LEAST.stepsWidth, Math.floor(0.55 * width)) : width;

  const names = winners.map(({ name }) => name).join(' & ');
  const nameRoom = { width: stepsWidth, height: Math.min(10, Math.floor(rows / 4.5)) };
  const nameRows = rowsOfHeadline(names, stepsWidth, nameRoom.height, isAscii);
  const lanesWidth = raised.length > 0 ? width - stepsWidth - GAP : width;
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" height={height} flexShrink={0}>
      <Box columnGap={GAP}>
        {raised.length > 0 && (
          <Box flexDirection="column" alignItems="center">
            {nameRows > 0 && <BigText text={names} {...nameRoom} colour={colours.warning} />}
            <Steps finishers={raised} width={stepsWidth} height={rows - nameRows} />
          </Box>
        )}
        {others.length > 0 && (
          <Standings finishers={others} best={finishers[0]?.score} width={lanesWidth} height={rows} />
        )}
      </Box>
      <Notes notes={notes} width={width} height={noteRows} />
    </Box>
  );
}

/** Confetti falls when they appear. */
function Steps({ finishers, width, height }: Size & { readonly finishers: readonly Finisher[] }): ReactNode {
  const fall = useElapsed('shown', CONFETTI.ms, CONFETTI.frameMs) / CONFETTI.ms;
  const canvas = new Canvas(width, height);
  const nameRoom = Math.floor(width / finishers.length) - 5;
  const named = finishers.map((one) => ({ ...one, name: distinctName(one.name, finishers, nameRoom) }));
  drawPodium(canvas, named, fall, useTheme());
  return <Picture canvas={canvas} />;
}
