import { describe, expect, test } from 'vitest';
import { widthOf } from '../../src/text/layout.ts';
import { appWith, ESC, UP } from './harness.tsx';

const SIZES = [
  [40, 12],
  [41, 15],
  [59, 17],
  [60, 20],
  [74, 19],
  [80, 24],
  [200, 60],
];
const CLUE = 'A very long clue that goes on and on. '.repeat(12);
const ANSWERS = [
  'ox',
  'characteristic',
  'x'.repeat(40),
  'A journey of a thousand miles begins with a single step',
  'wordy '.repeat(31),
  '寿司と天ぷら',
];

/** Whatever overflows pushes the keys off the last line or leaves the window. */
function expectToFit({ screen }, hiddenTiles) {
  for (const [columns, rows] of SIZES) {
    const shown = screen(columns, rows);
    const lines = shown.split('\n');
    const where = `${columns}x${rows}:\n${shown}`;
    expect(lines.length, where).toBeLessThanOrEqual(rows);
    expect(Math.max(...lines.map((line) => widthOf(line))), where).toBeLessThan(columns);
    expect(shown.trim(), where).toMatch(/^hangwheel.*\n *(enter|esc|↑↓|s|r) [^\n]*$/s);
    if (hiddenTiles !== undefined) expect(shown.match(/_/g) ?? [], where).toHaveLength(hiddenTiles);
  }
}

describe.each(['en', 'fi', 'pt'])('in %s, from 40x12 to 200x60', (lang) => {
  test.each(ANSWERS)('hangman fits with %s', (answer) => {
    const game = appWith({ lang, limit: 12, words: `${answer}\t${CLUE}\t${'Long category '.repeat(5)}` });
    game.type('?', 'q\rz\rk\rv\r', 'incorrect guess\r'.repeat(2), 'another long wrong guess\r', 'typing '.repeat(20));
    expectToFit(game, game.app.session.view.missing);
    game.type('\rq'.repeat(5), '\r');
    expect(game.app.session.isOver).toBe(true);
    expectToFit(game, 0);
  });

  test.each([
    [2, ANSWERS[3]],
    [3, ANSWERS[2]],
    [6, 'Two words'],
    [6, ANSWERS[4]],
    [6, ANSWERS[3]],
  ])('the wheel fits with %i seats and %s', (count, phrases) => {
    const seats = Array.from({ length: count }, (_, i) => ({ name: `Maria da Conceição Silva ${i}` }));
    const game = appWith({ lang, phrases, seed: '1', rounds: 1, open: (lobby) => lobby.wheel(seats, 'show') });
    const solve = `${game.app.text.wheel.shortcuts.solve}${phrases}\r`;
    for (const keys of ['', '\r', 'q\r', solve, 'c\rg\rh\ri\r', 'no\r'.repeat(3)]) {
      game.type(keys);
      expectToFit(game, game.app.session.view.tiles.filter((tile) => tile === null).length);
    }
    expect(game.app.session.isOver).toBe(true);
  });

  test('the menu and its pages fit', () => {
    const game = appWith({ lang, open: (lobby) => lobby.daily('2026-12-25') });
    for (const keys of [
      'zz\r'.repeat(7),
      ESC,
      `${UP}${UP}\r`,
      ESC,
      `${UP}\r`,
      ESC,
      `${UP}${UP}\r`,
      ESC,
      `${UP}\r`,
      '\r',
      '1\r',
    ]) {
      game.type(keys);
      expectToFit(game);
    }
  });
});

test('a smaller window says so', () => {
  expect(appWith().screen(39, 24)).toContain('too small');
  expect(appWith().screen(80, 11)).toContain('40x12');
});
