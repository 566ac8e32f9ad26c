import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardTiles } from '../../../src/core/letters/tiles.ts';
import { planBoard } from '../../../src/terminal/art/board-plan.ts';
import { Board } from '../../../src/terminal/components/board.tsx';
import { showTree } from '../screen.tsx';

const plan = (text, width, height, more = {}) => planBoard(boardTiles(text), { width, height, ...more }, false);

async function drawn(text, props, options) {
  const app = await showTree(<Board tiles={boardTiles(text).map((tile) => ({ text: tile }))} {...props} />, options);
  return app.screen().replaceAll('\u200e', '').trimEnd();
}

test('every tile has a place of its own inside the room, unless the board says that it is cut', () => {
  const word = fc.string({ unit: fc.constantFrom('_', 'A', 'Ж', '-', '猫'), minLength: 1, maxLength: 24 });
  const room = fc.record({
    width: fc.integer({ min: 20, max: 238 }),
    height: fc.integer({ min: 1, max: 40 }),
    gridLines: fc.constantFrom(undefined, 4),
    direction: fc.constantFrom('ltr', 'rtl'),
  });
  const property = fc.property(
    fc.array(word, { minLength: 1, maxLength: 7 }),
    room,
    fc.boolean(),
    (words, given, isAscii) => {
      const tiles = boardTiles(words.join(' '));
      const { size, places, width, height, isCut } = planBoard(tiles, given, isAscii);
      expect([width <= given.width, height <= given.height]).toEqual([true, true]);
      expect(places.filter(({ column, row }) => column + size.width > width || row + size.rows > height)).toEqual([]);
      expect(new Set(places.map(({ column, row }) => `${column} ${row}`)).size).toBe(places.length);
      expect(places.filter(({ index }) => index !== undefined).length < words.join('').length).toBe(isCut);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([1, 5, 8, 11, 13])('a word of %i letters has block letters in 78 columns', (length) => {
  expect(plan('_'.repeat(length), 78, 7).size.face).toBeDefined();
});

test('tiles grow with the room', () => {
  const widths = [
    [38, 3],
    [58, 5],
    [78, 7],
    [118, 12],
    [238, 22],
  ].map((room) => plan('_______', ...room).size.width);
  expect(widths).toEqual([3, 7, 10, 14, 24]);
});

test('the alphabet chooses the tiles before any letter shows', () => {
  expect(plan('____', 78, 6, { alphabet: ['A', 'Ж', 'Ω'] }).size.face).toBeDefined();
  expect(plan('____', 78, 6, { alphabet: ['א'] }).size.face).toBeUndefined();
  expect(plan('____', 78, 7, { alphabet: ['Ư'] }).size).toBe(plan('VIỆT', 78, 7).size);
});

test('a phrase wraps between words, into even lines', async () => {
  expect(await drawn('A_ B_ C_ D_', { width: 17, height: 2, isText: true })).toBe('A _   B _\nC _   D _');
});

test('a right-to-left board runs from the right, but its numbers do not', async () => {
  expect(await drawn('אב_ (12)', { width: 40, height: 1, isText: true, direction: 'rtl' })).toBe('( 1 2 )   _ ב א');
});

test('a board that cannot fit ends in a mark', async () => {
  expect(await drawn('ABCDEFGHIJKL', { width: 4, height: 2 })).toBe('ABCD\nEFG…');
});

test('with no colour, a blank is hollow, a found letter is filled and an unfound one is bare', async () => {
  const tiles = [{ text: null }, { text: 'E' }, { text: 'T', look: 'unfound' }, { text: 'E', turn: 0.3 }];
  const app = await showTree(<Board tiles={tiles} width={31} height={6} />);
  expect(`\n${app.screen().trimEnd()}`).toMatchInlineSnapshot(`
    "
    █▀▀▀▀▀█ ███████          █▀▀█
    █     █ █ ▄▄▄▄█  ▀▀█▀▀   █  █
    █     █ █ ▀▀▀██    █     █  █
    █     █ █ █████    █     █  █
    █     █ █▄▄▄▄▄█    ▀     █  █
    █▄▄▄▄▄█ ███████ ▄▄▄▄▄▄▄  █▄▄█"
  `);
});

test('a grid fills its spare places and lines with unused tiles', () => {
  const { places } = plan('AB CD', 100, 13, { gridLines: 3, alphabet: ['א'] });
  const lines = [...new Set(places.map(({ row }) => row))].map((row) =>
    places.flatMap((place) => (place.row === row ? (place.index ?? '.') : [])).join(''),
  );
  expect(lines).toEqual(['.01.34.', '.......']);
});
