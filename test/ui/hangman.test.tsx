import { render } from 'ink-testing-library';
import { describe, expect, test, vi } from 'vitest';
import { Window } from '../../src/ui/components/window.tsx';
import { appWith, DOWN, ESC, tilesOn, UP } from './harness.tsx';

const words = 'penguin\tA bird in a suit\tBirds\notter\tSwims on its back\tMammals';
const game = (flags) => appWith({ words, index: 0n, ...flags });

test('the screen shows the board, the counter, the misses and the keyboard', () => {
  const { type } = game();
  expect(type('n\r', 'a\r', 'panther\r', '?', 'g')).toMatchSnapshot();
});

test('a mounted window follows the game', () => {
  const { app, type } = game();
  const { lastFrame, rerender, unmount } = render(<Window app={app} columns={80} rows={24} />);
  expect(tilesOn(lastFrame())).toBe('_______');
  type('n\r');
  rerender(<Window app={app} columns={80} rows={24} />);
  expect(tilesOn(lastFrame())).toBe('__N___N');
  unmount();
});

test.each([
  ['\r'],
  ['5\r'],
  ['!!\r'],
  ['  \r'],
  [`${UP}${DOWN}\r`],
  ['\x1bOP\x1b[15~\r'],
  ['x\x7f\r'],
  ['xyz\x15\r'],
  ['\x1b[200~x\ry\r\x1b[201~'],
])('the slip %j costs nothing', (slip) => {
  expect(game().type(slip)).toContain('Mistakes 0/6');
});

test('it warns before a repeat or a wrong length, and charges if they are sent', () => {
  const { type } = game();
  expect(type('n\r', 'N')).toContain('Already guessed');
  expect(type('\r')).toContain('Mistakes 1/6');
  expect(type('pen')).toContain('That is 3 letters, but the answer has 7.');
  expect(type('\r')).toContain('Mistakes 2/6');
});

test.each([
  [80, 24],
  [40, 12],
])('at %ix%i it says when the next mistake loses', (columns, rows) => {
  const { type, screen } = game({ limit: 1 });
  expect(screen(columns, rows)).not.toContain('next mistake');
  type('x\r');
  expect(screen(columns, rows)).toContain('The next mistake loses.');
});

test('each ending shows the word and its clue, and Enter plays on with a tally', () => {
  const { type } = game({ limit: 0 });
  expect(type('PEN-GUIN\r')).toMatch(/won 1 of 1.*You won.*"penguin".*A bird in a suit/s);
  expect(tilesOn(type('\r'))).toBe('_____');
  const lost = type('x\r');
  expect(lost).toMatch(/won 1 of 2.*You lost.*"otter".*Swims on its back/s);
  expect(tilesOn(lost)).toBe('OTTER');
});

test('a double Enter or one guess too many does not skip the ending', () => {
  const { type } = game();
  expect(type('penguin\r\r', 'equal\r')).toContain('You won');
  expect(tilesOn(type('\r'))).toBe('_____');
});

test('a long clue can be read whole in a small window', () => {
  const { type, screen } = game({ words: `otter\t${'Swims and dives. '.repeat(9)}The end` });
  type('?');
  expect(screen(40, 12)).toContain('end');
});

test('ss for ß is not the wrong length', () => {
  expect(game({ words: 'Straße', lang: 'de' }).type('strasse')).not.toContain('letters, but');
});

test('a second ? gives a hint, and r reviews the game', async () => {
  const { type, screen } = game();
  type('n\r??');
  await vi.waitFor(() => expect(screen()).toMatch(/helped.*Try (\w): \d+ words fit; \1 is in \d+/s), 20_000);
  type('penguin\r', 'r');
  await vi.waitFor(() => expect(screen()).toMatch(/✓ N +\d+ +\d+% +■+·+ +\w +\d+%\n +✓ penguin/), 20_000);
  expect(type(ESC)).toContain('You won');
});

describe('with instant keys', () => {
  test('a letter guesses at once, and a repeat is ignored', () => {
    const shown = game({ instant: true }).type('nxnx5', 'x');
    expect([tilesOn(shown), shown]).toEqual([
      '__N___N',
      expect.stringMatching(/Mistakes 1\/6.*X was already guessed/s),
    ]);
  });

  test('Enter opens the word prompt, and Esc closes it', () => {
    const { type } = game({ instant: true });
    expect(type('\rxyz')).toContain('Whole word › xyz');
    expect(type(ESC)).toMatch(/Mistakes 0\/6.*Press a letter/s);
    expect(type('\rpenguin\r')).toContain('You won');
  });

  test('one letter too many does not leave the ending', () => {
    const harness = game({ instant: true, limit: 0 });
    expect([harness.type('x', 'q'), harness.hasLeft]).toEqual([expect.stringContaining('You lost'), false]);
  });

  test('a letter and its accent are one guess', () => {
    expect(tilesOn(game({ instant: true, words: 'café', accents: 'strict' }).type('e\u0301'))).toBe('___É');
  });

  test('a paste guesses nothing by itself', () => {
    expect(game({ instant: true }).type('\x1b[200~xyz\r\x1b[201~')).toMatch(/Mistakes 0\/6.*Whole word › xyz/s);
  });
});
