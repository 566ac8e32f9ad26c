import { ink, mix, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import type { ThemeOptions } from '../../theme/theme.ts';
import type { Canvas, Point } from '../canvas.ts';
import { asPaper, writingOn } from './colours.ts';
import { write, writeLarge } from './sign.ts';

const COVER = asPaper(PALETTE.gold);
const FOLD = ink(0xb8841f, 'red');
const CARD = paper(0xf1ecdc, 'whiteBright');

/** An envelope under a wax seal. As `opened` goes from 0 to 1, the card with its prize rises out of it. */
export function drawEnvelope(canvas: Canvas, prize: number | undefined, opened: number, theme: ThemeOptions): void {
  const { width, height } = canvas;
  const isOpen = prize !== undefined && opened > 0;
  const top = 2 * Math.round((height * (isOpen ? 0.2 + 0.42 * opened : 0.2)) / 2);
  const [left, right, bottom] = [0.5, width - 0.5, height - 0.5];
  const tip: Point = [width / 2, top + 0.58 * (height - top)];
  if (isOpen) {
    const row = Math.round((1 - opened) * (top / 2));
    const rows = Math.round(0.31 * height);
    canvas.rect(1, 2 * row, width - 2, height, CARD);
    if (2 * (row + rows) <= top + 1) {
      writeLarge(canvas, prize, { column: 1, row, width: width - 2, height: rows }, writingOn(CARD), theme);
    }
  }
  canvas.rect(0, top, width, height - top, COVER);
  if (!isOpen) canvas.polygon([[0, top], [width, top], tip], mix(COVER, PALETTE.white, 0.3));
  for (const x of [left, right]) {
    canvas.line([x, isOpen ? bottom : top], isOpen ? [width / 2, top + 1] : tip, 1, FOLD);
    canvas.line([x, top], [x, bottom], 1, FOLD);
  }
  for (const y of [top, bottom]) canvas.line([left, y], [right, y], 1, FOLD);
  if (isOpen) return;

  const seal = Math.max(2.6, width / 9);
  canvas.ellipse(...tip, seal, seal, asPaper(PALETTE.red));
  const area = { column: Math.round(tip[0] - seal), width: Math.round(2 * seal) };
  write(canvas, '?', { ...area, row: Math.floor(tip[1] / 2), height: 1 }, PALETTE.white);
}
