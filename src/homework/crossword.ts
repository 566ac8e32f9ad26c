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

const MOST_ROWS = 18;
const MOST_COLUMNS = 22;
const TRIES = 20;

/** The best of several layouts: the one with most words, and then the one that prints largest. */
export function crossword(words: readonly GridWord[], random: Random): Puzzle {
  const fitting = words.filter(
    ({ clue, squares }) => clue !== '' && squares.length > 1 && squares.length <= MOST_COLUMNS,
  );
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
    for (const [i, cell] of best.cells.entries())
      used.set(keyOf(cell), {
        cell,
        letter: word.squares[i] as string,
        steps: [...(used.get(keyOf(cell))?.steps ?? []), best.step],
      });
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
  const starts = new Map(placed.map(({ cells }) => [keyOf(cells[0] as Cell), cells[0] as Cell]));
  return [...starts.values()].sort((a, b) => keyOf(a) - keyOf(b));
}

export function wordNumber(puzzle: Puzzle, { cells }: Placed): number {
  return (
    wordStarts(puzzle)
      .map(keyOf)
      .indexOf(keyOf(cells[0] as Cell)) + 1
  );
}

function keyOf({ row, column }: Cell): number {
  return row * 100 + column;
}
