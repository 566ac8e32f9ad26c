import type { Point } from './canvas.ts';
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
