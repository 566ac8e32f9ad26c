import { describe, expect, test, vi } from 'vitest';
import { showApp } from './app.tsx';
import { ESC } from './screen.tsx';

const PENGUIN = 'penguin';
const WITH_CLUE = [{ answer: PENGUIN, clue: 'A bird in a dinner jacket', category: 'Birds' }];
const guesses = (letters) => [...letters].map((letter) => letter);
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

test.each([
  ['qz', true],
  ['q\rz\rx\r', true],
  ['a\rb\rc\rd\r', false],
])('the burst %j costs one life at most (instant: %s)', async (burst, instant) => {
  const app = await play({ flags: { instant } });
  await app.type(burst);
  expect(viewOf(app).mistakes).toBe(1);
});

test('without instant keys, one quick key after a miss is kept', async () => {
  expect(await (await play({ flags: { instant: false } })).type('z\re')).toContain('› e▌');
});

test('a letter and its accent are one guess, and a word is typed into the blanks', async () => {
  const app = await play();
  await app.type('e\u0301');
  expect(viewOf(app).turns).toMatchObject([{ text: 'e', outcome: 'hit' }]);
  expect(await app.type('\r', 'png')).toMatch(/P E N G _ _ _.*Whole word › png/s);
});

describe('the ending', () => {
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

test('a long clue can be read whole in the smallest window', async () => {
  const clue = 'A bird that cannot fly, swims in the coldest seas, and always looks dressed for a grand dinner';
  const app = await play({ entries: [{ ...WITH_CLUE[0], clue }], columns: 40, rows: 12 });
  expect((await app.type('a\r', '?')).replace(/\s+/g, ' ')).toContain(clue);
});

describe('animation', () => {
  test.each([
    ['a hit', 'n', '_ _ N _ _ _ N'],
    ['a miss', 'z', 'Mistakes 1'],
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
    expect(await app.send('n')).toBe(await app.wait(2500));
  });
});
