import type { Canvas, Fill, Point } from '../canvas.ts';

/** The size of one scoreboard digit, in pixels. */
export interface NumeralSize {
  readonly width: number;
  readonly height: number;
  readonly stroke: number;
  readonly gap: number;
}

const SIZES: readonly NumeralSize[] = [
  { width: 12, height: 20, stroke: 4, gap: 2 },
  { width: 9, height: 15, stroke: 3, gap: 2 },
  { width: 7, height: 14, stroke: 2, gap: 1 },
  { width: 6, height: 10, stroke: 2, gap: 1 },
  { width: 5, height: 10, stroke: 2, gap: 1 },
  { width: 4, height: 7, stroke: 1, gap: 1 },
  { width: 3, height: 5, stroke: 1, gap: 1 },
];

/** Each digit on a grid of three by five, whose outer and middle lines are one stroke thick. */
// biome-ignore format: five digits a line
const SHAPES = [
  '### #.# #.# #.# ###', '##. .#. .#. .#. ###', '### ..# ### #.. ###', '### ..# .## ..# ###', '#.# #.# ### ..# ..#',
  '### #.. ### ..# ###', '### #.. ### #.# ###', '### ..# ..# ..# ..#', '### #.# ### #.# ###', '### #.# ### ..# ###',
].map((shape) => shape.split(' '));

export function numeralsWidth(digits: number, { width, gap }: NumeralSize): number {
  return digits * (width + gap) - gap;
}

/** The largest digits of which so many fit. ASCII has no half rows, and so only the even strokes. */
export function fitNumerals(digits: number, columns: number, rows: number, isAscii: boolean): NumeralSize | undefined {
  return SIZES.find(
    (size) => !(isAscii && size.stroke % 2) && size.height <= 2 * rows && numeralsWidth(digits, size) <= columns,
  );
}

export function drawNumerals(canvas: Canvas, value: number, size: NumeralSize, [left, top]: Point, fill: Fill): void {
  const { width, height, stroke, gap } = size;
  const middle = (height - stroke) / 2;
  const ys = [0, stroke, middle, middle + stroke, height - stroke, height];
  for (const [i, digit] of [...String(value)].entries()) {
    const stem = (width - stroke + 1) >> 1;
    const xs = digit === '1' ? [0, stem, stem + stroke, width] : [0, stroke, width - stroke, width];
    for (const [row, cells] of (SHAPES[Number(digit)] ?? []).entries()) {
      for (const [column, cell] of [...cells].entries()) {
        const [x = 0, right = 0] = xs.slice(column);
        const [y = 0, bottom = 0] = ys.slice(row);
        if (cell === '#') canvas.rect(left + i * (width + gap) + x, top + y, right - x, bottom - y, fill);
      }
    }
  }
}
