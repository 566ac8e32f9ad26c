import { describe, expect, test, vi } from 'vitest';
import { hangmanHistory } from '../../src/games/hangman/presenter.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { listOf, playerWith } from '../player.ts';
import { delayed, sessionOf } from './session.ts';

const WORD = 'penguin\tA bird in a dinner jacket';
const play = (context, words = WORD) => sessionOf(playerWith({ words, save: false }).games.start('hangman'), context);
const guessed = (game) => game.view().turns.map(({ text }) => text);

describe('instant keys', () => {
  test('a letter guesses at once, and a repeat is free', async () => {
    const game = play();
    expect(await game.type('anaa')).toContain('A was already guessed. No harm done.');
    expect(guessed(game)).toEqual(['a', 'n']);
  });

  test('a letter and then Enter, again and again, guesses each letter once', async () => {
    const game = play();
    await game.press(...[...'ezezxnnp'].map((letter) => `${letter}\r`));
    expect([guessed(game), game.view().mistakes]).toEqual([[...'ezxnp'], 2]);
  });

  test.each(['pgui', 'penguin'])('Enter opens the blanks, and %s fills them', async (typed) => {
    const game = play();
    await game.type(`en\r${typed}`);
    expect(game.shown().solving.tiles.join('')).toBe('penguin');
    await game.type('\r');
    expect(game.view()).toMatchObject({ status: 'won', mistakes: 0 });
  });

  test('an unfinished word is held, and Esc closes it', async () => {
    const game = play();
    expect(await game.type('\rpe\r')).toContain('5 blanks are still empty. Enter sends it anyway.');
    expect(await game.type('\x1b')).toContain('Press a letter to guess it');
    expect([guessed(game), game.requests]).toEqual([[], []]);
  });

  test('a paste and a /command guess nothing', async () => {
    const game = play();
    expect(await game.send({ type: 'key', name: 'paste', text: 'abc' })).toContain('Whole word › abc');
    expect(await game.type('\x1b/quit\r')).toContain('no commands here');
    expect(guessed(game)).toEqual([]);
  });

  test.each(['7', 'ˆ', 'ф'])('%s is free, and explained', async (key) => {
    const game = play();
    expect(await game.type(key)).toContain('No harm done');
    expect(guessed(game)).toEqual([]);
  });
});

describe('keys that wait for Enter', () => {
  test.each([
    ['e', 'Already guessed'],
    ['pen', 'That is 3 letters, but the answer has 7.'],
  ])('%s is warned of, held, and costs only when it is sent again', async (slip, warning) => {
    const game = play({ isInstant: false });
    expect(await game.type(`e\r${slip}`)).toContain(warning);
    expect(await game.press('\r'.repeat(12))).toContain('Enter sends it anyway.');
    expect(game.view().mistakes).toBe(0);
    await game.type('\r');
    expect(game.view().mistakes).toBe(1);
  });

  test('the next letter replaces what is held', async () => {
    const game = play({ isInstant: false });
    await game.type('e\re\rn\r');
    expect(guessed(game)).toEqual(['e', 'n']);
  });

  test('? gives the clue and then a hint, and keeps the draft', async () => {
    const game = play({ isInstant: false });
    expect(await game.type('g?')).toMatch(/Clue: A bird.*› g\n.*\? hint/s);
    await game.type('?');
    await vi.waitFor(() => expect(game.view().hint).not.toBeNull(), 20_000);
    expect(game.shown().labels).toContain('helped');
  });
});

test.each([true, false])('actions and drawn keys alone play a word (instant: %s)', async (isInstant) => {
  const game = play({ isInstant });
  await game.tap('help', 'e', 'n', 'word', 'p', 'x', 'erase', 'g', 'u', 'i', 'send', 'again');
  expect(game.view()).toMatchObject({ status: 'won', mistakes: 0, usedClue: true });
  expect(game.requests).toEqual(['again']);
});

test('an ending offers its keys only once they work', async () => {
  const game = play();
  expect(await game.type('penguin\rqr')).toMatch(/The answer was "penguin".\n\nesc menu$/);
  expect(await game.wait(1000)).toContain('enter play again · r review · q leave · esc menu');
  await game.type('rq\r');
  expect(game.requests).toEqual(['review', 'leave', 'again']);
});

test('a tap shows that it was sent, goes once, and extra taps on the clue press nothing', async () => {
  const match = delayed(playerWith({ words: WORD, save: false }).games.start('hangman'));
  const game = sessionOf(match);
  await game.tap('z', 'z');
  expect([game.shown().keyStates.get('z'), match.answer()]).toEqual(['sent', 1]);
  await game.send({ type: 'action', id: 'help' });
  expect(game.shown().actions.find(({ id }) => id === 'help').isSent).toBe(true);
  match.answer();
  await game.send({ type: 'action', id: 'word' }, { type: 'letter', text: 'x' });
  expect([game.shown().entry, match.answer()]).toEqual(['instant', 0]);
});

test("a child's loss gets a kind word, and only Enter goes on", async () => {
  const game = sessionOf(playerWith({ words: WORD, save: false }).games.start('kids'));
  await game.press('abcdfhj', 'qr\r');
  expect(game.shown().ending).toMatchObject({ verdict: expect.stringContaining('Good try'), isKind: true });
  expect(game.requests).toEqual(['again']);
});

test("the day's word counts its clue against par, and says what comes next", async () => {
  const player = playerWith({ save: false });
  const match = player.games.start('daily', '2026-12-25');
  const history = hangmanHistory(match, player);
  const game = sessionOf(match, { history: { ...history, daily: { ...history.daily, par: 3, isEarly: false } } });
  expect(game.said()).toMatch(/count against par.*Par 3/s);
  expect(await game.press(`?\r${installedPacks.dailyEntry('en', '2026-12-25').answer}\r`)).toContain(
    'enter play an ordinary word · c copy',
  );
  expect(game.shown().ending.verdict).toBe('You won! 2 under par!');
});

test('a quiz goes word by word to its summary, and offers the missed words again', async () => {
  const game = sessionOf(playerWith({ limit: 0, save: false }).games.start('quiz', { list: listOf('cat\ndog') }));
  await game.press('cat\r');
  expect(game.view().number).toBe(1);
  expect(await game.press('\r', 'z', '\r')).toContain('enter missed words again');
  expect(game.shown().summary.words.map(({ mark }) => mark)).toEqual(['star', 'cross']);
});

test('a race shows the last finisher their word, then the answer, then the podium', async () => {
  const game = sessionOf(playerWith({ words: WORD, save: false, rounds: 1 }).games.start('race', ['Ana']));
  await game.type('pengui');
  const stages = [game.shown().stage];
  for (const ms of [2000, 7000]) stages.push(await game.wait(ms).then(() => game.shown().stage));
  expect(stages).toEqual(['own', 'shared', 'podium']);
});
