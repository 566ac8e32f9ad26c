// Writes src/terminal/art/faces.json from X11's misc-fixed fonts, which are in the public domain (Debian: xfonts-base).
// Usage: npm run lettering [-- <folder of .pcf.gz files>]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Face } from '../src/terminal/art/lettering.ts';
import { readPcf } from './lettering/pcf.ts';

const FOLDER = process.argv[2] ?? '/usr/share/fonts/X11/misc';
const FONTS = { tiny: '5x8', small: '6x10', narrow: '6x13', large: '9x15B', tall: '10x20' };

function capitals(first: number, last: number): string[] {
  const all = Array.from({ length: last - first + 1 }, (_, i) => String.fromCharCode(first + i));
  return all.filter((character) => /\p{Lu}/u.test(character));
}

const COMMON = [
  ...'0123456789!"#$%&\'()*+,-./:;=?@_¡¿«»£€‘’“”–—…·×−ßẞƏƎƐƆȘȚ',
  ...capitals(0x41, 0x17f),
  ...capitals(0x386, 0x3ab),
  ...capitals(0x400, 0x4ff),
];
/** A face has all of these or none, so that Ơ and Ư on the keyboard choose a face with room for every tone. */
const VIETNAMESE = ['Ơ', 'Ư', ...capitals(0x1ea0, 0x1ef9)];

/** Four pixels wide, M and W look like H, so in the 5x8 font they take the fifth. */
const WIDENED = {
  MМΜ: '00000 10001 11011 10101 10101 10001 10001 00000',
  W: '00000 10001 10001 10101 10101 10101 01010 00000',
};

function faceFrom(name: string): Face {
  const font = readPcf(gunzipSync(readFileSync(join(FOLDER, `${name}.pcf.gz`))));
  for (const [letters, picture] of name === FONTS.tiny ? Object.entries(WIDENED) : []) {
    const rows = picture.split(' ').map((row) => Array.from(row, Number));
    for (const letter of letters) font.set(letter, rows);
  }
  const has = (character: string): boolean => font.has(character);
  const characters = [...COMMON.filter(has), ...(VIETNAMESE.every(has) ? VIETNAMESE : [])];
  // The fonts' own zero is a diamond, to tell it from O in code. A score wants it round.
  const pixelsOf = (character: string): number[][] => font.get(character === '0' ? 'O' : character) ?? [];
  const packed = characters.flatMap((character) =>
    (
      pixelsOf(character)
        .flat()
        .join('')
        .match(/.{1,8}/g) ?? []
    ).map((bits) => Number.parseInt(bits.padEnd(8, '0'), 2)),
  );
  const model = pixelsOf('H');
  const stems = model.find((row) => row.includes(1)) ?? [];
  return {
    width: stems.length,
    height: model.length,
    capital: {
      left: stems.indexOf(1),
      top: model.indexOf(stems),
      width: stems.lastIndexOf(1) - stems.indexOf(1) + 1,
      height: model.filter((row) => row.includes(1)).length,
    },
    characters: characters.join(''),
    bitmaps: Buffer.from(packed).toString('base64'),
  };
}

const faces = Object.fromEntries(Object.entries(FONTS).map(([face, font]) => [face, faceFrom(font)]));
writeFileSync(new URL('../src/terminal/art/faces.json', import.meta.url), `${JSON.stringify(faces, null, 2)}\n`);
