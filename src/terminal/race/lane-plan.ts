import type { Size } from '../hooks/use-stage-size.ts';

export interface LanePlan {
  /** How many lanes are drawn. They fill each column in turn. */
  readonly shown: number;
  readonly perColumn: number;
  /** A lane's own size, and the distances from one to the next. */
  readonly width: number;
  readonly rows: number;
  readonly across: number;
  readonly pitch: number;
  readonly size: Size;
}

const WIDEST = 170;
/** From the grandest down. The first three have room for block letters. */
const SHAPES = [
  { rows: 4, pitch: 6, least: 110 },
  { rows: 4, pitch: 5, least: 100 },
  { rows: 3, pitch: 4, least: 60 },
  { rows: 1, pitch: 2, least: 32 },
] as const;

/**
 * The largest lanes of which all fit. Lanes that have more to hold ask for a `leastWidth`: large ones are then wider by
 * as much, and sooner than be narrower, the last are left out.
 */
export function planLanes(count: number, { width, height }: Size, leastWidth = 1): LanePlan {
  const plan = (shown: number, rows: number, pitch: number): LanePlan => {
    const lead = rows > 1 ? 1 : 0;
    const columns = Math.max(1, Math.ceil(shown / Math.max(1, Math.floor((height - lead + pitch - rows) / pitch))));
    const perColumn = Math.max(1, Math.ceil(shown / columns));
    const share = width / columns;
    const gap = rows > 1 ? 4 : share >= 20 ? 3 : share >= 14 ? 2 : share >= 2 ? 1 : 0;
    const across = Math.min(WIDEST, Math.floor((width + gap) / columns));
    const size = { width: across * columns - gap, height: lead + (perColumn - 1) * pitch + rows };
    return { shown, perColumn, width: across - gap, rows, across, pitch, size };
  };
  for (const { rows, pitch, least } of SHAPES) {
    const roomy = plan(count, rows, pitch);
    if (roomy.width >= least + (rows > 1 ? leastWidth : 0) && roomy.size.height <= height) return roomy;
  }
  const mostColumns = Math.max(1, Math.floor(width / leastWidth));
  return plan(Math.min(count, mostColumns * height), 1, 1);
}
