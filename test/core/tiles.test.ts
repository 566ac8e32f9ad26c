import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardText, boardTiles, directionOf, facing, tilesOf, visualOrder } from '../../src/core/letters/tiles.ts';

test.each([
  ['한글', 'ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ'],
  ['닭과', 'ㄷ ㅏ ㄹ ㄱ ㄱ ㅗ ㅏ'],
  ['깨', 'ㄲ ㅐ'],
  ['Ĳs', 'I J s'],
  ['नमस्ते', 'न म स्ते'],
  ['น้ำชา', 'น้ำ ช า'],
  ['စာ', 'စာ'],
  ['שָׁם', 'שָׁ ם'],
])('%s lies on the tiles %s', (text, tiles) => {
  expect(tilesOf(text).join(' ')).toBe(tiles.normalize('NFC'));
});

test('a Korean word is put back together once all of it is shown', () => {
  expect(boardText(boardTiles('한글 ㄴㅏ_'))).toBe('한글 ㄴㅏ_');
  const unit = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 4 }), (word) => boardText(tilesOf(word)) === word),
    { numRuns: 2000, seed: 1 },
  );
});

test.each([
  ['מים', 'rtl'],
  ['12 كتاب', 'rtl'],
  ['water מ', 'ltr'],
  ['вода', 'ltr'],
])('%s runs %s', (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});

test.each([
  ['א_ג', 'ג_א'],
  ['אב 1,948!', '!1,948 בא'],
  ['אב (New York)', '(New York) בא'],
  ['אב T_ne', 'en_T בא'],
])('the right-to-left row %s is drawn from the left as %s', (text, drawn) => {
  const row = boardTiles(text);
  expect(visualOrder(row, 'rtl').map((place) => facing(row[place] ?? '_', 'rtl'))).toEqual([...drawn]);
  expect(visualOrder(row, 'ltr')).toEqual([...row.keys()]);
});
