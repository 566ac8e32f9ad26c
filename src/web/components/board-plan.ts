import type { Tile } from '../../core/letters/tiles.ts';
import type { Size } from '../hooks.ts';

export interface BoardPlan {
  /** The places of each row's tiles, without the spaces at which it was broken. */
  readonly rows: readonly (readonly number[])[];
  /** Pixels from one tile to the next. */
  readonly pitch: number;
}

/** A tile's height to its width. */
export const TALLNESS = 1.25;
const MOST_PITCH = 96;
/** A word is split only if its tiles would otherwise be smaller than this. */
const LEAST_PITCH = 21;

/** The rows that give the largest tiles in a room. */
export function planBoard(tiles: readonly Tile[], { width, height }: Size, mostPitch: number = MOST_PITCH): BoardPlan {
  const words: number[][] = [[]];
  for (const [place, tile] of tiles.entries()) {
    words.at(-1)?.push(place);
    if (tile === ' ' || tile === '-') words.push([]);
  }
  const trimmed = (places: readonly number[]): number[] =>
    places.slice(0, tiles[places.at(-1) ?? -1] === ' ' ? -1 : undefined);
  const longest = Math.max(1, ...words.map((word) => trimmed(word).length));

  function wrap(columns: number): BoardPlan {
    const rows: number[][] = [[]];
    for (const word of words) {
      if ((rows.at(-1)?.length ?? 0) + trimmed(word).length > columns) rows.push([]);
      for (const place of word) {
        if (rows.at(-1)?.length === columns && tiles[place] !== ' ') rows.push([]);
        rows.at(-1)?.push(place);
      }
    }
    const filled = rows.map(trimmed).filter((row) => row.length > 0);
    return {
      rows: filled,
      pitch: Math.floor(Math.min(mostPitch, width / columns, height / filled.length / TALLNESS)),
    };
  }

  const least =
    width / longest < LEAST_PITCH ? Math.ceil(Math.min(longest / 2, width / LEAST_PITCH / 2)) || 1 : longest;
  const plans = Array.from({ length: Math.max(1, tiles.length - least + 1) }, (_, more) => wrap(least + more));
  // Of equals, the one with the fewest rows.
  return plans.reduce((best, plan) =>
    plan.pitch > best.pitch || (plan.pitch === best.pitch && plan.rows.length < best.rows.length) ? plan : best,
  );
}
