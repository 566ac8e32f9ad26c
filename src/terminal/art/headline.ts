import { graphemes } from '../../core/letters/graphemes.ts';
import type { Canvas, Fill, Point } from './canvas.ts';
import { covers, FACES, type Face, glyphOf } from './lettering.ts';

/** A line of block letters. Its size is in pixels: a column is one, and a row two. */
export interface Headline {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** The top left corner of each square of ink, for each character. */
  readonly letters: readonly (readonly Point[])[];
}

const SIZES: readonly (readonly [Face, scale: number])[] = [
  [FACES.large, 2],
  [FACES.small, 2],
  [FACES.large, 1],
  [FACES.tiny, 2],
  [FACES.small, 1],
  [FACES.tiny, 1],
  [FACES.narrow, 1],
];

/**
 * The text in the largest capitals that fit, if any do. Accents and tails may take `overhang` rows more. ASCII has no
 * half rows, and so only the doubled sizes.
 */
export function fitHeadline(
  text: string,
  columns: number,
  rows: number,
  isAscii: boolean,
  overhang = 0,
): Headline | undefined {
  const characters = graphemes(text.toUpperCase().replace(/\s/g, ' '));
  for (const [face, scale] of SIZES) {
    if ((isAscii && scale === 1) || face.capital.height * scale > 2 * rows) continue;
    if (!characters.every((character) => character === ' ' || covers(face, character))) continue;
    const headline = setIn(characters, face, scale);
    if (headline.width <= columns && headline.height <= 2 * (rows + overhang)) return headline;
  }
  return undefined;
}

export function drawHeadline(
  canvas: Canvas,
  { letters, scale }: Headline,
  [left, top]: Point,
  fillOf: (letter: number) => Fill,
): void {
  for (const [i, pixels] of letters.entries()) {
    for (const [x, y] of pixels) canvas.rect(left + x, top + y, scale, scale, fillOf(i));
  }
}

/** The smaller faces' own full stop and colon are crosses, which in an address read as plus signs. */
function dotsOf({ capital }: Face, character: string): Point[] | undefined {
  if (capital.width > 5 || (character !== '.' && character !== ':')) return undefined;
  return (character === '.' ? [capital.height - 1] : [2, capital.height - 2]).map((y) => [0, y]);
}

function setIn(characters: readonly string[], face: Face, scale: number): Headline {
  const glyphs = characters.map((character) => dotsOf(face, character) ?? glyphOf(face, character));
  const ys = glyphs.flat().map(([, y]) => y);
  const top = Math.min(0, ...ys);
  let pen = 0;
  const letters = glyphs.map((pixels) => {
    const xs = pixels.length > 0 ? pixels.map(([x]) => x) : [0, face.capital.width >> 2];
    const shift = pen - Math.min(...xs);
    pen = shift + Math.max(...xs) + 2;
    return pixels.map(([x, y]): Point => [(x + shift) * scale, (y - top) * scale]);
  });
  const height = Math.max(face.capital.height - 1, ...ys) + 1 - top;
  return { width: Math.max(0, pen - 1) * scale, height: height * scale, scale, letters };
}

/** The rows that a text takes in the largest letters that fit, or 0 if none do. */
export function rowsOfHeadline(text: string, columns: number, rows: number, isAscii: boolean): number {
  return Math.ceil((fitHeadline(text, columns, rows, isAscii)?.height ?? 0) / 2);
}
