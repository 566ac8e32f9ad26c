import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALPHABETS } from '../../src/core/letters/cldr.ts';
import { languageOf } from '../../src/core/letters/languages.ts';
import { afterGuess, hangman } from '../../src/games/hangman/rules/game.ts';
import { readGuess } from '../../src/games/hangman/rules/typed-guess.ts';
import { WordGame } from '../../src/index.ts';
import { keyboardFor, likelyLanguage } from '../../src/lists/list-letters.ts';
import { entriesOf, WORD_LISTS } from '../fixtures/word-lists.ts';

/** Types at the first word of a list, as both front ends do, until the game is over. */
function play(list, rules, typing) {
  const entries = entriesOf(list);
  const keyboard = keyboardFor(entries, rules);
  let state = hangman.start({ ...rules, entries: entries.slice(0, 1), keyboard, limit: 999 });
  const slips = [];
  for (const text of typing ?? keyboard.flat()) {
    const { slip, guess } = readGuess(text, hangman.view(state, 0));
    if (slip) slips.push(slip);
    else state = afterGuess(state, guess);
  }
  return { ...hangman.view(state, 0), slips };
}

const CASES = [
  ...JSON.parse(readFileSync('test/fixtures/letters.json', 'utf8')),
  { lang: 'hi', word: 'नमस्ते', guesses: ['स', 'त'], result: 'hit' },
  { lang: 'hi', word: 'नमस्ते', guesses: ['न', 'म', 'त'], result: 'win' },
  { lang: 'hi', word: 'किताब', guesses: ['की'], result: 'hit' },
  { lang: 'th', word: 'น้ำ', guesses: ['นำ'], result: 'miss' },
  { lang: 'th', word: 'น้ำ', guesses: ['น้ำ'], result: 'win' },
  { lang: 'ko', word: '닭', guesses: ['닭'], result: 'win' },
  { lang: 'ko', word: '닭', guesses: ['닮'], result: 'miss' },
  { lang: 'ko', word: '한글', guesses: ['ᄒ', 'ᆫ'], result: 'hit' },
  { lang: 'ko', word: '닭', guesses: ['달'], result: 'no mistake' },
  { lang: 'ko', word: '한글', guesses: ['할'], result: 'miss' },
  { lang: 'ko', word: '사과', guesses: ['사', 'ㄱ', 'ㅘ'], result: 'win' },
  { lang: 'nl', word: 'ĳs', guesses: ['ĳ', 'IJ', 's'], result: 'win' },
  { lang: 'hu', word: 'szőlő', guesses: ['s', 'sz', 'ő', 'l'], result: 'win' },
  { lang: 'ja', word: 'パン', guesses: ['ﾊﾟ'], result: 'hit' },
  { lang: 'en', word: 'cat', guesses: ['ｃ'], result: 'hit' },
];

test.each(CASES)('in $lang, $guesses at $word: $result', ({ lang, word, guesses, result }) => {
  const { status, turns, mistakes } = play([word], { lang: lang ?? likelyLanguage(entriesOf([word]), 'en') }, guesses);
  if (result === 'win') expect({ status, mistakes }).toEqual({ status: 'won', mistakes: 0 });
  else if (result === 'no mistake') expect(mistakes).toBe(0);
  else expect(turns.map((turn) => turn.outcome)).toEqual(guesses.map(() => result));
});

test.each([
  ['en', 'cat', 'ˇ', 'accent'],
  ['en', 'cat', '´', 'accent'],
  ['hi', 'किताब', 'ि', 'accent'],
  ['en', 'cat', 'ℹ️', 'no-letter'],
  ['en', 'cat', 'сфе', 'other-script'],
  ['ru', 'кот', 'r', 'other-script'],
  ['ja', 'ねこ', '猫', 'other-script'],
])('in %s at %s, %s is free: %s', (lang, word, typed, slip) => {
  expect(play([word], { lang }, [typed])).toMatchObject({ slips: [slip], turns: [] });
});

test('a digraph that the answer lacks is refused, and costs nothing', () => {
  const state = hangman.start({ lang: 'hu', entries: entriesOf(['zsák']), keyboard: [], limit: 0 });
  const { guess } = readGuess('sz', hangman.view(state, 0));
  expect(hangman.play(state, { seat: 0, at: 0, move: guess })).toEqual({ refusal: 'turns-nothing' });
});

test('an evil host that denies a syllable keeps no word with it', () => {
  const state = hangman.start({ lang: 'ko', entries: entriesOf(['한글', '동물']), keyboard: [], limit: 6 });
  expect(afterGuess(state, { type: 'letter', text: '한' }).entries.map(({ answer }) => answer)).toEqual(['동물']);
});

test('a script that another word of the list uses is no slip', () => {
  expect(play(['cat', 'кот'], { lang: 'en' }, ['ф'])).toMatchObject({ slips: [], mistakes: 1 });
});

test('a guess that leaves the tones out does not repeat a wrong one that had them', () => {
  const view = play(['mắt'], { lang: 'vi' }, ['mặt']);
  expect(readGuess('măt', view).warning).toBeUndefined();
});

describe('every answer can be won from the on-screen keyboard', () => {
  test.each(Object.entries(WORD_LISTS))('in a list in %s', (lang, list) => {
    expect(likelyLanguage(entriesOf(list), 'en')).toBe(lang);
    for (const accents of [undefined, 'strict', 'fold']) {
      for (const answer of list) {
        expect(play([answer, ...list], { lang, accents }), answer).toMatchObject({ status: 'won', slips: [] });
      }
    }
  });

  test('in any language, even as the only answer', () => {
    const languages = Object.keys(ALPHABETS).filter((lang) => languageOf(lang).characters !== '');
    const places = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    const modes = fc.constantFrom(undefined, 'strict', 'fold');
    fc.assert(
      fc.property(fc.constantFrom(...languages), modes, places, (lang, accents, word) => {
        const characters = [...languageOf(lang).characters];
        const answer = word.map((place) => characters[place % characters.length]).join('');
        expect(play([answer], { lang, accents })).toMatchObject({ status: 'won', slips: [] });
      }),
      { numRuns: 200, seed: 1 },
    );
  });
});

test.each([
  ['nl', 'ijsbeer', ['ij'], 'ij_____', 0],
  ['nl', 'beer', ['ij'], '____', 0],
  ['ko', '한글', ['한', 'ㄹ'], 'ㅎㅏㄴ__ㄹ', 0],
  ['ko', '한글', ['한', '글'], '한글', 0],
  ['ko', '한글', ['할'], '______', 1],
  ['th', 'น้ำ', ['นำ'], '_', 1],
  ['en', 'cat', ['ф', 'ˆ'], '___', 2],
])('WordGame in %s at %s, after %j, shows %s with %i mistakes', (lang, word, guesses, board, mistakes) => {
  const game = WordGame.fromWords([word], { lang });
  game.initGame(0, 6);
  const state = guesses.map((guess) => game.guess(guess)).at(-1);
  expect([state.getWord(), state.getMistakes()]).toEqual([board, mistakes]);
});

test.each([
  ['eo', 'ĉevalo', 'c', 'ĉ_____'],
  ['ko', '한글', '한', '한_'],
  ['he', 'מים', 'מ', 'מ__'],
])('a version 1 game in %s keeps its rules', (lang, word, typed, board) => {
  const { tiles } = play([word], { lang, edition: 1 }, [typed]);
  expect(tiles.map((tile) => tile ?? '_').join('')).toBe(board);
});
