// Words laid out as a word search or a crossword.

import type { Entry } from '../core/game.ts';
import { isLetter } from '../core/letters/tiles.ts';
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

const ACROSS: Cell = { row: 0, column: 1 };
const DOWN: Cell = { row: 1, column: 0 };

/** The cell that lies some steps on from another. */
function stepped({ row, column }: Cell, step: Cell, count: number): Cell {
  return { row: row + step.row * count, column: column + step.column * count };
}

function gridOf(placed: readonly Placed[], rows: number, columns: number): string[][] {
  const grid = Array.from({ length: rows }, () => Array<string>(columns).fill(''));
  for (const { word, cells } of placed)
    for (const [i, { row, column }] of cells.entries()) (grid[row] as string[])[column] = word.squares[i] as string;
  return grid;
}

/** Long words are the hardest to place, so they go first. Those of one length come in a random order. */
function longestFirst(words: readonly GridWord[], random: Random): GridWord[] {
  return [...shuffled(words, random)].sort((a, b) => b.squares.length - a.squares.length);
}

interface Filling {
  readonly alphabet: readonly string[];
  isBlocked(text: string): boolean;
}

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

const MOST_ROWS = 18;
const MOST_COLUMNS = 22;
const TRIES = 20;

/** The best of several layouts: the one with most words, and then the one that prints largest. */
export function crossword(words: readonly GridWord[], random: Random): Puzzle {
  const fitting = words.filter(({ clue, squares }) => clue && squares.length > 1 && squares.length <= MOST_COLUMNS);
  const layouts = Array.from({ length: TRIES }, (_, i) =>
    interlock(i % 2 ? [...shuffled(fitting, random)] : longestFirst(fitting, random)),
  );
  const [best = []] = layouts.sort((a, b) => b.length - a.length || extent(a).size - extent(b).size);
  const { corner, rows, columns } = extent(best);
  const placed = best.map(({ word, cells }) => ({ word, cells: cells.map((cell) => stepped(cell, corner, -1)) }));
  const leftOut = words.filter((word) => !placed.some((laid) => laid.word === word));
  return { grid: gridOf(placed, rows, columns), placed, leftOut };
}

export function isAcross({ cells }: Placed): boolean {
  return cells[0]?.row === cells[1]?.row;
}

/** Lays each word where it crosses most others. One that fits nowhere is tried again after the rest. */
function interlock(words: readonly GridWord[]): Placed[] {
  const placed: Placed[] = [];
  const used = new Map<number, { cell: Cell; letter: string; steps: Cell[] }>();
  const at = (cell: Cell, step: Cell, count: number): ReturnType<typeof used.get> =>
    used.get(keyOf(stepped(cell, step, count)));

  function placing(word: GridWord, start: Cell, step: Cell): (Placed & { step: Cell; crossings: number })[] {
    const side = step === ACROSS ? DOWN : ACROSS;
    const cells = word.squares.map((_, i) => stepped(start, step, i));
    const fits = cells.every((cell, i) => {
      const square = used.get(keyOf(cell));
      return square
        ? square.letter === word.squares[i] && !square.steps.includes(step)
        : !at(cell, side, 1) && !at(cell, side, -1);
    });
    if (!fits || at(start, step, -1) || at(start, step, cells.length)) return [];
    const crossings = cells.filter((cell) => used.has(keyOf(cell))).length;
    return extent([...placed, { word, cells }]).size > 1 ? [] : [{ word, cells, step, crossings }];
  }

  for (const word of [...words, ...words]) {
    if (placed.some((laid) => laid.word === word)) continue;
    const options = [...used.values()].flatMap(({ cell, letter, steps }) => {
      const step = steps[0] === ACROSS ? DOWN : ACROSS;
      return word.squares.flatMap((own, i) => (own === letter ? placing(word, stepped(cell, step, -i), step) : []));
    });
    const size = (option: Placed): number => extent([...placed, option]).size;
    const [best] =
      used.size === 0
        ? placing(word, { row: 0, column: 0 }, ACROSS)
        : options.sort((a, b) => b.crossings - a.crossings || size(a) - size(b));
    if (!best) continue;
    placed.push(best);
    for (const [i, cell] of best.cells.entries()) {
      const steps = [...(used.get(keyOf(cell))?.steps ?? []), best.step];
      used.set(keyOf(cell), { cell, letter: word.squares[i] as string, steps });
    }
  }
  return placed;
}

/** `size` is 1 for a layout that just fits the page. */
function extent(placed: readonly Placed[]): { corner: Cell; rows: number; columns: number; size: number } {
  const ends = placed.flatMap(({ cells }) => [cells[0], cells.at(-1)] as Cell[]);
  const [ys, xs] = [ends.map(({ row }) => row), ends.map(({ column }) => column)];
  const corner = { row: Math.min(0, ...ys), column: Math.min(0, ...xs) };
  const [rows, columns] = [Math.max(0, ...ys) - corner.row + 1, Math.max(0, ...xs) - corner.column + 1];
  return { corner, rows, columns, size: Math.max(rows / MOST_ROWS, columns / MOST_COLUMNS) };
}

/** The squares where words begin, in reading order. A word's number is its square's place among them. */
export function wordStarts({ placed }: Puzzle): Cell[] {
  const starts = new Map(placed.map(({ cells: [start] }) => [keyOf(start as Cell), start as Cell]));
  return [...starts.values()].sort((a, b) => keyOf(a) - keyOf(b));
}

export function wordNumber(puzzle: Puzzle, { cells }: Placed): number {
  return wordStarts(puzzle).findIndex((start) => keyOf(start) === keyOf(cells[0] as Cell)) + 1;
}

function keyOf({ row, column }: Cell): number {
  return row * 100 + column;
}
