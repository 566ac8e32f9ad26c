import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Finisher } from '../../core/presenter.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { type Size, useText } from '../hooks/contexts.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { useTheme } from '../theme/theme.ts';
import { type DrawLane, progressLane, type Runner, standingLane } from './lane-kinds.ts';
import { type Corner, LanePen, planLanes } from './lane-pen.ts';

interface LanesProps<Row> extends Size {
  readonly rows: readonly Row[];
  /** With it, the last rows may be left out. */
  readonly leastWidth?: number;
  /** Shares out a lane's width, alike for all so that their bars can be compared, and gives what draws one. */
  kind(pen: LanePen, rows: readonly Row[]): DrawLane<Row>;
}

/** From one player to a hundred, as large as they all fit. */
function Lanes<Row>({ rows, leastWidth, kind, ...room }: LanesProps<Row>): ReactNode {
  const theme = useTheme();
  const say = useText().roomStage;
  const plan = planLanes(rows.length, room, leastWidth);
  const shown = rows.slice(0, plan.shown < rows.length ? plan.shown - 1 : undefined);
  const pen = new LanePen(new Canvas(plan.size.width, plan.size.height), plan, theme);
  const drawLane = kind(pen, shown);
  const cornerOf = (i: number): Corner => [
    Math.floor(i / plan.perColumn) * plan.across,
    (i % plan.perColumn) * plan.pitch + (pen.isLarge ? 1 : 0),
  ];
  for (const [i, row] of shown.entries()) drawLane(row, cornerOf(i));
  if (shown.length < rows.length)
    pen.text(say.more(rows.length - shown.length), cornerOf(shown.length), theme.colours.quiet);
  return (
    <Box {...room} alignItems="center" justifyContent="center" flexShrink={0}>
      <Picture canvas={pen.canvas} />
    </Box>
  );
}

export const Progress = memo(function Progress({ racers, ...room }: Size & { racers: readonly Runner[] }): ReactNode {
  return <Lanes rows={racers} kind={progressLane} {...room} />;
});

interface StandingsProps extends Size {
  /** Best first. */
  readonly finishers: readonly Finisher[];
  /** The score that fills a bar, if it is not the first one's. */
  readonly best?: number | undefined;
}

const LEAST_STANDING_WIDTH = 19;
const GROWING_MS = 700;

/** The scores of any game, as bars that grow when they appear. */
export const Standings = memo(function Standings({ finishers, best, ...room }: StandingsProps): ReactNode {
  const { number } = useText();
  const grown = 1 - (1 - useElapsed('shown', GROWING_MS) / GROWING_MS) ** 2;
  const scale = { best: best ?? finishers[0]?.score ?? 0, grown, number };
  const kind = (pen: LanePen, shown: readonly Finisher[]): DrawLane<Finisher> => standingLane(pen, shown, scale);
  return <Lanes rows={finishers} leastWidth={LEAST_STANDING_WIDTH} kind={kind} {...room} />;
});
