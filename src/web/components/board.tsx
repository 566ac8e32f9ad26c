import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Letters } from '../../core/letters/letters.ts';
import type { Tile } from '../../core/letters/tiles.ts';
import { type Direction, facing, visualOrder } from '../../core/letters/tiles.ts';
import type { Solving } from '../../games/hangman/rules/typed-guess.ts';
import { spokenBoard } from '../../text/speech.ts';
import { useSize } from '../hooks.ts';
import { text } from '../text.ts';
import { planBoard, TALLNESS } from './board-plan.ts';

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
    const places = visualOrder(
      row.map((place) => tiles[place] as Tile),
      direction,
    ).map((i) => row[i] as number);
    const start = (columns - row.length) >> 1;
    return hasWall ? Array.from({ length: columns }, (_, column) => places[column - start] ?? -1) : places;
  }

  return (
    <div
      class={hasWall ? 'board wall rounded' : 'board'}
      role="img"
      aria-label={spokenBoard(answer ?? tiles, letters.upper, text)}
    >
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
