import type { Direction } from '../core/letters/tiles.ts';
import { wordStarts } from './crossword.ts';
import type { Cell, Puzzle } from './grid.ts';
import { html, type Markup } from './html.ts';

/** The side of a square, in a drawing's own units. */
const SIDE = 10;
const MOST_MM = { side: 13, width: 178, search: 155, crossword: 128 };

/** A puzzle as SVG, blank or solved. A right-to-left grid begins at the right. */
export function drawing(kind: 'search' | 'crossword', puzzle: Puzzle, dir: Direction, isSolved = false): Markup {
  const [rows, columns] = [puzzle.grid.length, puzzle.grid[0]?.length ?? 0];
  const x = ({ column }: Cell): number => ((dir === 'rtl' ? columns - 1 - column : column) + 0.5) * SIDE;
  const y = ({ row }: Cell): number => (row + 0.5) * SIDE;
  const squares = puzzle.grid.flatMap((line, row) =>
    line.flatMap((letter, column) => (letter ? { row, column, letter } : [])),
  );
  const letters = squares.map((cell) => html`<text x="${x(cell)}" y="${y(cell)}">${cell.letter}</text>`);
  const boxes = squares.map(
    (cell) => html`<path d="M${x(cell) - SIDE / 2} ${y(cell) - SIDE / 2}h${SIDE}v${SIDE}h-${SIDE}z"/>`,
  );
  const numbers = wordStarts(puzzle).map(
    (cell, i) =>
      html`<text class="number" x="${x(cell) + (dir === 'rtl' ? 2.8 : -2.8)}" y="${y(cell) - 3}">${i + 1}</text>`,
  );
  const rings = puzzle.placed.map(({ cells }) => {
    const [first, last] = [cells[0], cells.at(-1)] as [Cell, Cell];
    const [across, down] = [x(last) - x(first), y(last) - y(first)];
    const turn = `translate(${x(first)} ${y(first)}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return html`<rect x="-4" y="-4" width="${Math.hypot(across, down) + 8}" height="8" rx="4" transform="${turn}"/>`;
  });
  const frame = html`<rect width="100%" height="100%" rx="3"/>`;
  const shapes = kind === 'search' ? [frame, letters, isSolved && rings] : [boxes, isSolved ? letters : numbers];
  const width = columns * Math.min(MOST_MM.side, MOST_MM.width / columns, MOST_MM[kind] / rows);
  return html`<svg viewBox="0 0 ${columns * SIDE} ${rows * SIDE}" width="${width.toFixed(1)}mm">${shapes}</svg>`;
}
