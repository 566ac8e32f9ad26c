import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Letters } from '../../core/letters/letters.ts';
import { type Direction, facing, type Tile, visualOrder } from '../../core/letters/tiles.ts';
import type { Solving } from '../../games/hangman/rules/typed-guess.ts';
import { spokenBoard } from '../../text/speech.ts';
import { type Size, useSize } from '../hooks.ts';
import { text } from '../text.ts';

interface BoardPlan {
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
    const pitch = Math.floor(Math.min(mostPitch, width / columns, height / filled.length / TALLNESS));
    return { rows: filled, pitch };
  }

  const least =
    width / longest < LEAST_PITCH ? Math.ceil(Math.min(longest / 2, width / LEAST_PITCH / 2)) || 1 : longest;
  const plans = Array.from({ length: Math.max(1, tiles.length - least + 1) }, (_, more) => wrap(least + more));
  // Of equals, the one with the fewest rows.
  return plans.reduce((best, plan) =>
    plan.pitch > best.pitch || (plan.pitch === best.pitch && plan.rows.length < best.rows.length) ? plan : best,
  );
}

export interface BoardProps {
  readonly tiles: readonly Tile[];
  readonly letters: Letters;
  readonly direction: Direction;
  /** A solution that is being typed into the blanks. */
  readonly solving?: Solving | undefined;
  /** The answer, to show in the tiles that were never found. */
  readonly answer?: readonly Tile[] | undefined;
  /** The places that the latest move turned. */
  readonly fresh?: readonly number[];
  /** Whether it is a television board, with unused tiles all around the phrase. */
  readonly hasWall?: boolean;
}

/** A short phrase still has a wall around it, unless that would make its tiles small. */
const WALL = { rows: 3, leastPitch: 36 };

export function Board({ tiles, letters, direction, solving, answer, fresh = [], hasWall }: BoardProps): VNode {
  const [box, size] = useSize();
  const mostPitch = hasWall ? Math.max(WALL.leastPitch, size.height / WALL.rows / TALLNESS) : undefined;
  const { rows, pitch } = useMemo(() => planBoard(tiles, size, mostPitch), [tiles, size, mostPitch]);
  const columns = Math.floor(size.width / pitch) || 0;
  const spareRows = hasWall ? Math.floor(size.height / pitch / TALLNESS) - rows.length || 0 : 0;
  const emptyRows = (count: number): number[][] => Array.from({ length: Math.min(count, 2) }, () => []);

  function lookOf(place: number): string {
    const tile = tiles[place];
    if (tile === undefined || tile === ' ') return 'gap';
    if (tile !== null) return fresh.includes(place) ? 'fresh' : letters.isLetter(tile) ? 'found' : 'mark';
    if (answer) return 'unfound';
    return solving?.cursor === place ? 'cursor' : solving?.tiles[place] ? 'typed' : 'blank';
  }

  function cellsOf(row: readonly number[]): number[] {
    const written = row.map((place) => tiles[place] as Tile);
    const places = visualOrder(written, direction).map((i) => row[i] as number);
    const start = (columns - row.length) >> 1;
    return hasWall ? Array.from({ length: columns }, (_, column) => places[column - start] ?? -1) : places;
  }

  const spoken = spokenBoard(answer ?? tiles, letters.upper, text);
  return (
    <div class={hasWall ? 'board wall rounded' : 'board'} role="img" aria-label={spoken}>
      <div ref={box} class="middle" dir="ltr" style={{ '--pitch': `${pitch}px` }}>
        {[...emptyRows(spareRows >> 1), ...rows, ...emptyRows((spareRows + 1) >> 1)].map((row, y) => (
          <div key={y} class="line">
            {cellsOf(row).map((place, x) => (
              <span key={x} class={`tile middle ${lookOf(place)}`} style={{ '--i': Math.max(0, fresh.indexOf(place)) }}>
                {facing(letters.upper(tiles[place] ?? answer?.[place] ?? solving?.tiles[place] ?? ''), direction)}
              </span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
