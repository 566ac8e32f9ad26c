import { isLetter } from '../core/letters/tiles.ts';
import { type Random, shuffled } from '../core/random.ts';
import {
  ACROSS,
  type Cell,
  DOWN,
  type GridWord,
  gridOf,
  longestFirst,
  type Placed,
  type Puzzle,
  stepped,
} from './grid.ts';

/** More squares than this across a page are too small for a child's pencil. */
const MOST_SQUARES = 20;
const LEAST_SQUARES = 10;
/** A spelling list's words are never written backwards. */
const STEPS = [ACROSS, DOWN, { row: 1, column: 1 }];
const MOST_BLOCKED_LETTERS = 10;

/** The smallest square that takes every word that can fit, filled up with the list's own letters. */
export function wordSearch(words: readonly GridWord[], filling: Filling, random: Random): Puzzle {
  const fitting = longestFirst(words, random).filter(({ squares }) => squares.length <= MOST_SQUARES);
  const letters = fitting.flatMap(({ squares }) => squares);
  const least = Math.max(LEAST_SQUARES, fitting[0]?.squares.length ?? 0, Math.ceil(Math.sqrt(letters.length / 0.6)));
  for (let size = Math.min(least, MOST_SQUARES); ; size++) {
    const placed = hide(fitting, size, random);
    if (placed.length < fitting.length && size < MOST_SQUARES) continue;
    const leftOut = words.filter((word) => !placed.some((hidden) => hidden.word === word));
    return { grid: filled(gridOf(placed, size, size), words, filling, random), placed, leftOut };
  }
}

export interface Filling {
  readonly alphabet: readonly string[];
  isBlocked(text: string): boolean;
}

function hide(words: readonly GridWord[], size: number, random: Random): Placed[] {
  const placed: Placed[] = [];
  for (const word of words) {
    const grid = gridOf(placed, size, size);
    const at = ({ row, column }: Cell): string | undefined => grid[row]?.[column];
    const starts = [...shuffled(cellsOf(size), random)];
    // The direction is drawn first, since a diagonal fits in fewer places and would seldom be chosen.
    const cells = [...shuffled(STEPS, random)]
      .flatMap((step) => starts.map((start) => word.squares.map((_, i) => stepped(start, step, i))))
      .find(
        (run) =>
          run.every((cell, i) => at(cell) === '' || at(cell) === word.squares[i]) && run.some((cell) => !at(cell)),
      );
    if (cells) placed.push({ word, cells });
  }
  return placed;
}

function cellsOf(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, i) => ({ row: Math.floor(i / size), column: i % size }));
}

/** Each free square gets a letter that completes no blocked word, nor a second copy of a hidden one, in any direction. */
function filled(grid: string[][], words: readonly GridWord[], filling: Filling, random: Random): string[][] {
  const own = words.flatMap(({ squares }) => squares).filter(isLetter);
  // A short list has few letters, so its alphabet's are added.
  const letters = own.some((letter) => filling.alphabet.includes(letter)) ? [...own, ...filling.alphabet] : own;
  const hidden = new Set(words.map(({ squares }) => squares.join('')));
  const isBlocked = (text: string): boolean => hidden.has(text) || filling.isBlocked(text.toLowerCase());

  function isPartOfBlocked(cell: Cell, step: Cell): boolean {
    const reach = MOST_BLOCKED_LETTERS - 1;
    const line = Array.from({ length: 2 * reach + 1 }, (_, i) => stepped(cell, step, i - reach)).map(
      ({ row, column }) => grid[row]?.[column],
    );
    for (let start = reach; line[start]; start--)
      for (let end = reach; line[end] && end - start <= reach; end++) {
        const run = line.slice(start, end + 1);
        if (isBlocked(run.join('')) || isBlocked(run.reverse().join(''))) return true;
      }
    return false;
  }

  for (const cell of cellsOf(grid.length)) {
    const row = grid[cell.row] as string[];
    if (row[cell.column]) continue;
    for (const letter of shuffled(letters, random)) {
      row[cell.column] = letter;
      if (![...STEPS, { row: 1, column: -1 }].some((step) => isPartOfBlocked(cell, step))) break;
    }
  }
  return grid;
}
