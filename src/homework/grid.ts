import type { Entry } from '../core/game.ts';
import { type Random, shuffled } from '../core/random.ts';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A word of the list as it goes into squares: capitals, one a square, with no spaces or punctuation. */
export interface GridWord extends Entry {
  readonly squares: readonly string[];
}

export interface Placed {
  readonly word: GridWord;
  readonly cells: readonly Cell[];
}

/** Words laid out in squares. Columns count in the direction of writing. */
export interface Puzzle {
  /** An empty text is a square that no word uses. */
  readonly grid: readonly (readonly string[])[];
  readonly placed: readonly Placed[];
  readonly leftOut: readonly GridWord[];
}

export const ACROSS: Cell = { row: 0, column: 1 };
export const DOWN: Cell = { row: 1, column: 0 };

/** The cell that lies some steps on from another. */
export function stepped({ row, column }: Cell, step: Cell, count: number): Cell {
  return { row: row + step.row * count, column: column + step.column * count };
}

export function gridOf(placed: readonly Placed[], rows: number, columns: number): string[][] {
  const grid = Array.from({ length: rows }, () => Array<string>(columns).fill(''));
  for (const { word, cells } of placed)
    for (const [i, { row, column }] of cells.entries()) (grid[row] as string[])[column] = word.squares[i] as string;
  return grid;
}

/** Long words are the hardest to place, so they go first. Those of one length come in a random order. */
export function longestFirst(words: readonly GridWord[], random: Random): GridWord[] {
  return [...shuffled(words, random)].sort((a, b) => b.squares.length - a.squares.length);
}
