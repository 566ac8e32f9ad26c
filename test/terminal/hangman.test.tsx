import { describe, expect, test, vi } from 'vitest';
import { showApp } from './app.tsx';
import { ESC } from './screen.tsx';

const PENGUIN = 'penguin';
const WITH_CLUE = [{ answer: PENGUIN, clue: 'A bird in a dinner jacket', category: 'Birds' }];
const guesses = (letters) => [...letters].map((letter) => `${letter}\r`);
const viewOf = (app) => app.match.snapshot().view;

function play(options = {}) {
  const open = (player) => {
    if (options.entries) player.supply.own.words.entries = options.entries;
    return player.games.start('hangman');
  };
  return showApp({ words: PENGUIN, open, ...options });
}

test('the first frame is a board, and says that there is more', async () => {
  const screen = (await play()).screen();
  expect(screen).toContain('_ _ _ _ _ _ _');
  expect(screen).toContain('♥ ♥ ♥ ♥ ♥ ♥ ♥  7 lives   Mistakes 0');
  expect(screen).toContain('esc menu: daily word, wheel game and more');
});

test('the hearts count down to the last life, and the loss never reads 7/6', async () => {
  const app = await play();
  expect(await app.type(...guesses('ab'))).toContain('♥ ♥ ♥ ♥ ♥ ♡ ♡  5 lives   Mistakes 2');
  expect(await app.type(...guesses('cdfh'))).toContain('♥ ♡ ♡ ♡ ♡ ♡ ♡  last life   Mistakes 6');
  const ending = await app.type('j\r');
  expect(ending).toContain('no lives   Mistakes 7');
  expect(ending).toContain('You lost.');
  expect(ending).toContain('The answer was "penguin".');
  expect(ending).not.toContain('7/6');
});

describe('slips', () => {
  test.each([
    ['a repeat', 'e', 'Already guessed'],
    ['a word of the wrong length', 'pen', 'That is 3 letters, but the answer has 7.'],
  ])('%s is warned of, held, and costs only when it is sent again', async (_, slip, warning) => {
    const app = await play();
    expect(await app.type('e\r', slip)).toContain(warning);
    expect(await app.type('\r')).toContain('Enter sends it anyway.');
    await app.wait(1000);
    expect(viewOf(app).mistakes).toBe(0);
    expect(await app.type('\r')).toContain('Mistakes 1');
  });

  test('a held Enter never sends it', async () => {
    const app = await play();
    await app.type('e\r', 'e\r', ...'\r'.repeat(12));
    expect(viewOf(app).mistakes).toBe(0);
  });

  test('the next letter replaces what is held', async () => {
    const app = await play();
    expect(await app.type('e\r', 'e\r', 'n\r')).toContain('_ E N _ _ _ N');
    expect(viewOf(app).mistakes).toBe(0);
  });

  test.each(['7', 'ˆ', 'ф'])('%s is free, and explained', async (typed) => {
    const app = await play();
    const before = app.screen();
    expect(await app.type(`${typed}\r`)).not.toBe(before);
    expect(viewOf(app).turns).toEqual([]);
  });

  test('a burst of lines costs one mistake at most', async () => {
    expect(await (await play()).type('a\rb\rc\rd\r')).toContain('Mistakes 1');
  });
});

describe('the ending', () => {
  test.each(['\r', 'r\r', 'q', ESC])('is not wiped by %j in its first second', async (key) => {
    const app = await play();
    expect(await app.type('penguin\r', key)).toContain('The answer was "penguin".');
    expect(app.hasLeft).toBe(false);
  });

  test('shows the clue, and then Enter plays on with a tally', async () => {
    const app = await play({ entries: WITH_CLUE });
    expect(await app.type('penguin\r')).toContain('Clue: A bird in a dinner jacket');
    await app.wait(1000);
    expect(await app.type('\r')).toMatch(/won 1 of 1.*_ _ _ _ _ _ _/s);
  });

  test('r reviews the game, Esc comes back, and q leaves', async () => {
    const app = await play();
    await app.type('e\r', 'penguin\r');
    await app.wait(1000);
    await app.type('r');
    await vi.waitFor(async () => expect(await app.wait()).toContain('Chance'), 20_000);
    expect(await app.type(ESC)).toContain('You won without a mistake!');
    await app.type('q');
    expect(app.hasLeft).toBe(true);
  }, 30_000);
});

test('? gives the clue and then a hint, and keeps the draft', async () => {
  const app = await play({ entries: WITH_CLUE });
  expect(await app.type('g', '?')).toMatch(/Clue: A bird in a dinner jacket.*› g▌.*\? hint/s);
  await app.type('?');
  await vi.waitFor(async () => expect(await app.wait()).toMatch(/helped.*Try [A-Z]:/s), 20_000);
}, 30_000);

test('a long clue can be read whole in the smallest window', async () => {
  const clue = 'A bird that cannot fly, swims in the coldest seas, and always looks dressed for a grand dinner';
  const app = await play({ entries: [{ ...WITH_CLUE[0], clue }], columns: 40, rows: 12 });
  expect((await app.type('a\r', '?')).replace(/\s+/g, ' ')).toContain(clue);
});

describe('with instant keys', () => {
  const instant = { flags: { instant: true } };

  test('a letter guesses at once, and a repeat is ignored', async () => {
    expect(await (await play(instant)).type('a', 'n', 'a')).toMatch(/_ _ N _ _ _ N.*Mistakes 1.*No harm done/s);
  });

  test('Enter opens the word prompt, and Esc closes it', async () => {
    const app = await play(instant);
    expect(await app.type('\r', 'pe')).toContain('Whole word › pe');
    expect(await app.type(ESC)).toContain('Press a letter');
    expect(await app.type('\r', 'penguin\r')).toContain('You won');
  });

  test('a letter and its accent are one guess', async () => {
    const app = await play(instant);
    await app.type('e\u0301');
    expect(viewOf(app).turns).toMatchObject([{ text: 'e', outcome: 'hit' }]);
  });

  test('a paste guesses nothing by itself', async () => {
    const app = await play(instant);
    expect(await app.type('\x1b[200~abc\x1b[201~')).toContain('Whole word › abc');
    expect(viewOf(app).turns).toEqual([]);
  });
});

describe('animation', () => {
  test.each([
    ['a hit', 'n\r', '_ _ N _ _ _ N'],
    ['a miss', 'z\r', 'Mistakes 1'],
    ['a win', 'penguin\r', 'You won'],
  ])('%s is told at once, moves for a while, and leaves no timer', async (_, guess, told) => {
    const app = await play({ isAnimated: true, columns: 60, rows: 20 });
    expect(await app.send(guess)).toContain(told);
    const [moving, still] = [await app.wait(100), await app.wait(2500)];
    expect(moving).not.toBe(still);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('guesses made while tiles turn all count', async () => {
    const app = await play({ isAnimated: true });
    for (const guess of guesses('pezn')) await app.send(guess);
    expect(app.screen()).toMatch(/P E N _ _ _ N.*Mistakes 1/s);
  });

  test('turned off, the first frame after a guess is the last', async () => {
    const app = await play();
    expect(await app.send('penguin\r')).toBe(await app.wait(2500));
  });
});
