import { expect, test } from 'vitest';
import { Canvas, renderCanvas } from '../../../src/terminal/art/canvas.tsx';
import { covers, drawHeadline, FACES, fitHeadline, glyphOf } from '../../../src/terminal/art/lettering.ts';
import { drawTile, TILE_SIZES } from '../../../src/terminal/art/tiles.ts';
import { PALETTE } from '../../../src/terminal/theme/colour.ts';

const MONOCHROME = { colourLevel: 0, isAscii: false };
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÚÜÝÞĄĆČĘĚĞİŁŃŐŘŚŞŠŰŹŻŽ';
const GREEK = 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ';
const CYRILLIC = 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЂЉЊЋЏЎ';
const VIETNAMESE = 'ĂĐƠƯẠẢẤẦẨẪẬẮẰẾỆỐỚỢỪỮỴ';

test.each(Object.keys(FACES))('the %s face has Latin, Greek, Cyrillic and digits', (name) => {
  const wanted = [...`${LATIN}${GREEK}${CYRILLIC}0123456789!?,.-'`];
  expect(wanted.filter((character) => glyphOf(FACES[name], character).length === 0)).toEqual([]);
});

test('a face has all of Vietnamese or none of its own letters', () => {
  const covered = Object.values(FACES).map((face) => [...VIETNAMESE.slice(2)].filter((letter) => covers(face, letter)));
  expect(new Set(covered.map(({ length }) => length))).toEqual(new Set([0, VIETNAMESE.length - 2]));
});

test('no accent or tail reaches beyond its tile', () => {
  const spills = TILE_SIZES.filter(({ face }) => face).flatMap((size) =>
    [...LATIN, ...GREEK, ...CYRILLIC, ...VIETNAMESE].flatMap((text) => {
      const canvas = new Canvas(size.width + 4, size.rows + 2);
      const tile = { text, look: { letter: PALETTE.red }, size, column: 2, row: 1, breadth: 1 };
      drawTile(canvas, tile, MONOCHROME);
      const rows = renderCanvas(canvas, MONOCHROME);
      const outside = [rows[0], rows.at(-1), ...rows.map((row) => row.slice(0, 2) + row.slice(-2))].join('');
      return outside.trim() === '' ? [] : `${text} in ${size.width}x${size.rows}`;
    }),
  );
  expect(spills).toEqual([]);
});

test('a headline is set in the largest face that fits', () => {
  const headline = fitHeadline('Hi 10', 30, 4, false);
  const canvas = new Canvas(headline.width, 4);
  drawHeadline(canvas, headline, [0, 0], () => PALETTE.red);
  expect(renderCanvas(canvas, MONOCHROME).join('\n')).toMatchInlineSnapshot(`
    "█   █ ▀█▀     ▄█   ▄▀▀▀▄
    █▄▄▄█  █     ▀ █   █   █
    █   █  █       █   █   █
    ▀   ▀ ▀▀▀    ▀▀▀▀▀  ▀▀▀ "
  `);
  expect(fitHeadline('Hi 10', 200, 20, false).height).toBe(20);
});

test.each([
  ['too little room', 'hangwheel', 20, 10, false],
  ['another script', '猫', 80, 10, false],
  ['half rows in ASCII', 'Hi', 80, 5, true],
])('there is no headline with %s', (_, text, columns, rows, isAscii) => {
  expect(fitHeadline(text, columns, rows, isAscii)).toBeUndefined();
});
