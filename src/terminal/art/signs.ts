import { clipped, widthOf } from '../../text/layout.ts';
import { asPaper, BRASS, BULB, type Colour, ink, mix, PALETTE, paper, writingOn } from '../theme/colour.ts';
import type { Theme } from '../theme/theme.ts';
import type { Canvas, Point } from './canvas.tsx';
import { drawHeadline, drawNumerals, fitHeadline, fitNumerals, numeralsWidth } from './lettering.ts';

export interface SignFace {
  readonly fill: Colour;
  /** Without one, the line below stands in the middle. */
  readonly headline: string | number | undefined;
  /** In ordinary characters, above and below the headline. */
  readonly above?: string | undefined;
  readonly below?: string | undefined;
}

/** A part of a canvas, in columns and rows. */
export interface Area {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
}

const BULB_SPACING = 3;
const LEAST_FRAMED_ROWS = 5;

/** A sign in a frame of bulbs, which chase each other as `phase` counts up. */
export function drawSign(canvas: Canvas, face: SignFace, phase: number, theme: Theme): void {
  const { width, rows } = canvas;
  const frame = rows < LEAST_FRAMED_ROWS ? 0 : 1;
  canvas.rect(0, 0, width, canvas.height, asPaper(face.fill));
  if (frame) drawBulbs(canvas, phase, theme);

  const inner = { column: 2 * frame, row: frame, width: width - 4 * frame, height: rows - 2 * frame };
  const colour = writingOn(face.fill);
  if (face.headline === undefined || inner.height === 1) {
    const line = face.headline === undefined ? [face.below] : [face.above, face.headline];
    write(canvas, line.filter((part) => part !== undefined).join(': '), inner, colour);
    return;
  }
  const margin = inner.height >= 11 ? 1 : 0;
  const above = face.above ? 1 + margin : 0;
  const below = face.below && inner.height > 1 + above ? 1 + margin : 0;
  if (above) write(canvas, face.above ?? '', { ...inner, row: inner.row + margin, height: 1 }, colour);
  if (below) write(canvas, face.below ?? '', { ...inner, row: inner.row + inner.height - below, height: 1 }, colour);
  const middle = { ...inner, row: inner.row + above, height: inner.height - above - below };
  writeLarge(canvas, face.headline, middle, colour, theme);
}

/** One line of ordinary characters in the middle of an area. */
export function write(canvas: Canvas, text: string, area: Area, colour: Colour | undefined): void {
  const shown = clipped(text, area.width);
  canvas.label(area.column + ((area.width - widthOf(shown)) >> 1), area.row + ((area.height - 1) >> 1), shown, colour);
}

/** Words or a number in the middle of an area, as large as they fit. */
export function writeLarge(canvas: Canvas, text: string | number, area: Area, colour: Colour, theme: Theme): void {
  const { isAscii } = theme;
  const cornerOf = (width: number, height: number): [number, number] => {
    const spare = 2 * area.height - height;
    return [area.column + ((area.width - width) >> 1), 2 * area.row + (isAscii ? 2 * (spare >> 2) : (spare + 1) >> 1)];
  };
  const digits = String(text).length;
  // Half a row is left clear, except where the smallest letters need it.
  const rows = area.height > 3 ? area.height - 0.5 : area.height;
  const size = typeof text === 'number' && fitNumerals(digits, area.width, rows, isAscii);
  const headline = typeof text === 'string' && fitHeadline(text, area.width, rows, isAscii);
  if (size) drawNumerals(canvas, text, size, cornerOf(numeralsWidth(digits, size), size.height), colour);
  else if (headline) drawHeadline(canvas, headline, cornerOf(headline.width, headline.height), () => colour);
  else write(canvas, String(text), area, colour);
}

function drawBulbs(canvas: Canvas, phase: number, { isAscii }: Theme): void {
  const { width, height } = canvas;
  const band = asPaper(BRASS);
  const light = (along: number): Colour => (along % BULB_SPACING === phase % BULB_SPACING ? BULB : band);
  // ASCII has no half rows.
  const thickness = isAscii ? 2 : 1;
  canvas.rect(0, 0, 1, height, (_, y) => light(height - 1 - y));
  canvas.rect(width - 1, 0, 1, height, (_, y) => light(y));
  canvas.rect(0, 0, width, thickness, (x) => light(x));
  canvas.rect(0, height - thickness, width, thickness, (x) => light(width - 1 - x));
}

const COVER = asPaper(PALETTE.gold);
const FOLD = ink(0xb8841f, 'red');
const CARD = paper(0xf1ecdc, 'whiteBright');

/** An envelope under a wax seal. As `opened` goes from 0 to 1, the card with its prize rises out of it. */
export function drawEnvelope(canvas: Canvas, prize: number | undefined, opened: number, theme: Theme): void {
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
