import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { scratchFile } from '../scratch.ts';

const { WordGame, WordGameState, GameStateException } = library;
const read = (state) => [state.getWord(), state.getMistakes(), state.getMistakeLimit(), state.getMissingChars()];

function started(words, limit = 3, options = undefined) {
  const game = WordGame.fromWords(words, options);
  game.initGame(0, limit);
  return game;
}

test('the package exports only what it means to', () => {
  expect(Object.keys(library).sort()).toEqual([
    'GameStateException',
    'Hangman',
    'Solver',
    'WheelGame',
    'WordGame',
    'WordGameState',
  ]);
});

test('a file keeps its order and duplicates, and the index wraps', () => {
  const game = new WordGame(scratchFile('\ufeffox\r\n\r\nHorse\r\nox\r\nemu\r\n'));
  const lengths = [0, 1, 2, 3, 4, 401].map((index) => {
    game.initGame(index, 1);
    return game.getGameState().getMissingChars();
  });
  expect(lengths).toEqual([2, 5, 2, 3, 2, 5]);
});

test('a file that cannot be used is named', () => {
  expect(() => new WordGame('no-such-list.txt')).toThrow(/no-such-list.txt does not exist/);
});

test('a win leaves nothing missing; a loss shows the word and keeps the count', () => {
  expect(read(started(['Apple']).guess('APPLE'))).toEqual(['Apple', 0, 3, 0]);
  const game = started(['Apple'], 0);
  expect(read(game.guess('P'))).toEqual(['_pp__', 0, 0, 3]);
  expect(read(game.guess('7'))).toEqual(['Apple', 1, 0, 3]);
});

test('guessLetter and guessWord say which is meant', () => {
  const game = started(['ab']);
  expect(read(game.guessWord('a'))).toEqual(['__', 1, 3, 2]);
  expect(read(game.guessLetter('a'))).toEqual(['a_', 1, 3, 1]);
  expect(() => game.guessLetter('ab')).toThrow(RangeError);
  expect(() => game.guess('')).toThrow(RangeError);
  expect(read(game.getGameState())).toEqual(['a_', 1, 3, 1]);
});

test('a decomposed letter is one character', () => {
  expect(started(['café']).guess('e\u0301').getWord()).toBe('___é');
});

test('accents are distinct unless the options say otherwise', () => {
  const boards = [undefined, { lang: 'en' }, { lang: 'en', accents: 'strict' }].map((options) =>
    started(['café'], 3, options).guess('e').getWord(),
  );
  expect(boards).toEqual(['____', '___é', '____']);
});

test.each([
  ['none started', () => WordGame.fromWords(['a'])],
  ['won', () => ((game) => game.guess('a') && game)(started(['a']))],
  ['lost', () => ((game) => game.guess('b') && game)(started(['a'], 0))],
])('with no active game (%s), everything throws', (_case, make) => {
  const game = make();
  expect(game.isGameActive()).toBe(false);
  for (const method of ['getGameState', 'guess', 'guessLetter', 'guessWord']) {
    expect(() => game[method]('a')).toThrow(new GameStateException('There is currently no active word game!'));
  }
  expect(String(new GameStateException('why'))).toBe('GameStateException: why');
});

test.each([
  [-1, 3],
  [0, -1],
  [0.5, 3],
  [0, Number.NaN],
  ['1', 3],
])('initGame(%j, %j) throws and changes nothing', (index, limit) => {
  const game = started(['cat', 'horse']);
  game.guess('a');
  expect(() => game.initGame(index, limit)).toThrow(RangeError);
  expect(read(game.getGameState())).toEqual(['_a_', 0, 3, 2]);
});

test('a state is a frozen snapshot that only a game can make', () => {
  const game = started(['cat']);
  const before = game.getGameState();
  game.guess('a');
  expect(before.getWord()).toBe('___');
  expect(Object.isFrozen(before)).toBe(true);
  expect(() => new WordGameState()).toThrow(TypeError);
});

test('logging or serialising does not show the answer', () => {
  const game = started(['zeppelin']);
  for (const subject of [game, game.guess('e')]) {
    expect(inspect(subject, { showHidden: true, depth: null }) + JSON.stringify(subject)).not.toContain('zeppelin');
  }
});
