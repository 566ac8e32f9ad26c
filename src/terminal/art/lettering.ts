import { graphemes } from '../../core/letters/tiles.ts';
import type { Canvas, Fill, Point } from './canvas.tsx';
import faces from './faces.json' with { type: 'json' };

/** One of X11's public-domain misc-fixed fonts, as scripts/lettering.ts packs it: capitals, digits and marks. */
export interface Face {
  readonly width: number;
  readonly height: number;
  /** Where a plain capital stands in the cell. Accents and tails reach beyond it. */
  readonly capital: { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
  readonly characters: string;
  /** Base64 of each character's pixels in turn, a bit each, padded to a whole byte. */
  readonly bitmaps: string;
}

export const FACES: Readonly<Record<keyof typeof faces, Face>> = faces;

const unpacked = new Map<Face, Buffer>();

export function covers(face: Face, character: string): boolean {
  return character.length === 1 && face.characters.includes(character);
}

/** The pixels of a character, counted from the top left of a plain capital. None if the face lacks it. */
export function glyphOf(face: Face, character: string): Point[] {
  if (!covers(face, character)) return [];
  const bytes = unpacked.get(face) ?? Buffer.from(face.bitmaps, 'base64');
  unpacked.set(face, bytes);
  const { width, height, capital } = face;
  const start = face.characters.indexOf(character) * Math.ceil((width * height) / 8);
  const pixels: Point[] = [];
  for (let bit = 0; bit < width * height; bit++) {
    const isSet = (bytes[start + (bit >> 3)] ?? 0) & (0x80 >> (bit & 7));
    if (isSet) pixels.push([(bit % width) - capital.left, Math.floor(bit / width) - capital.top]);
  }
  return pixels;
}

/** A line of block letters. Its size is in pixels: a column is one, and a row two. */
export interface Headline {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** The top left corner of each square of ink, for each character. */
  readonly letters: readonly (readonly Point[])[];
}

const HEADLINE_SIZES: readonly (readonly [Face, scale: number])[] = [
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
  for (const [face, scale] of HEADLINE_SIZES) {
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

/** The size of one scoreboard digit, in pixels. */
export interface NumeralSize {
  readonly width: number;
  readonly height: number;
  readonly stroke: number;
  readonly gap: number;
}

const NUMERAL_SIZES: readonly NumeralSize[] = [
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
const DIGIT_SHAPES = [
  '### #.# #.# #.# ###', '##. .#. .#. .#. ###', '### ..# ### #.. ###', '### ..# .## ..# ###', '#.# #.# ### ..# ..#',
  '### #.. ### ..# ###', '### #.. ### #.# ###', '### ..# ..# ..# ..#', '### #.# ### #.# ###', '### #.# ### ..# ###',
].map((shape) => shape.split(' '));

export function numeralsWidth(digits: number, { width, gap }: NumeralSize): number {
  return digits * (width + gap) - gap;
}

/** The largest digits of which so many fit. ASCII has no half rows, and so only the even strokes. */
export function fitNumerals(digits: number, columns: number, rows: number, isAscii: boolean): NumeralSize | undefined {
  return NUMERAL_SIZES.find(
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
    for (const [row, cells] of (DIGIT_SHAPES[Number(digit)] ?? []).entries()) {
      for (const [column, cell] of [...cells].entries()) {
        const [x = 0, right = 0] = xs.slice(column);
        const [y = 0, bottom = 0] = ys.slice(row);
        if (cell === '#') canvas.rect(left + i * (width + gap) + x, top + y, right - x, bottom - y, fill);
      }
    }
  }
}
