import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { graphemes, isLetter } from '../../src/engine/graphemes.ts';
import { lettersFor } from '../../src/engine/letters.ts';
import { DEFAULT_WEDGES } from '../../src/engine/wheel/constants.ts';
import { play, start, view } from '../../src/engine/wheel/game.ts';
import { WHEEL_RULES, type WheelRules, type WheelState, type WheelView } from '../../src/engine/wheel/types.ts';
import { type BotSetup, botMove } from '../../src/solver/bot.ts';
import { LEVELS } from '../../src/engine/level.ts';
import { createLexicon, type Lexicon } from '../../src/solver/lexicon.ts';
import { loadBotDictionary } from '../../src/words/dictionary.ts';

const PHRASES = {
  en: ['Don’t count your chickens!', 'Catch-22, (again)?', 'A stitch in time saves nine', 'Zzyzx & Qwghlm ~ 100%'],
  fi: ['Ei savua ilman tulta.', 'Hätä ei lue lakia', 'Åland, 1921', 'Linja-auto myöhästyi'],
  pt: ['Devagar se vai ao longe', 'Cão que ladra não morde!', 'Guarda-chuva', 'Água é vida'],
  ja: ['さるも木から落ちる。', 'ねこに小判 ٣', 'Тише едешь', 'あ'],
};
type Lang = keyof typeof PHRASES;

const english = createLexicon({ dictionary: loadBotDictionary('en'), options: { lang: 'en' } });
const HARD: BotSetup = {
  level: 'hard',
  options: { lang: 'en' },
  alphabet: [...'abcdefghijklmnopqrstuvwxyz'],
  seed: '',
};

function opening(lang: string, rules: WheelRules, phrases: readonly string[], seed: string): WheelState {
  return start({ lang, rules, phrases, rounds: 1, seats: 3, wedges: DEFAULT_WEDGES[rules], seed });
}

function position(pattern: string, rest: Partial<WheelView> = {}): WheelView {
  const tiles = [...pattern].map((tile) => (tile === '_' ? null : tile));
  const called = [...new Set(pattern.match(/[a-z]/g))];
  return {
    ...view(opening('en', 'show', ['x'], '')),
    tiles,
    called,
    remaining: null,
    moves: ['spin', 'solve'],
    ...rest,
  };
}

function playOut(lexicon: Lexicon, lang: Lang, rules: WheelRules, phrases: readonly string[], seed: string): number {
  const { key, spells } = lettersFor({ lang, accents: lang === 'fi' ? undefined : 'fold' });
  const characters = graphemes(PHRASES[lang].join('')).filter((character) => isLetter(character) || character === '٣');
  const alphabet = [...new Set(characters.map(key))];
  let state = opening(lang, rules, rules === 'show' ? phrases : phrases.slice(1), seed);
  let moves = 0;
  for (; state.phase !== 'over' && moves < 1000; moves++) {
    const level = LEVELS[state.current] ?? 'easy';
    const move = botMove(lexicon, view(state), { level, options: { lang }, alphabet, seed: `${seed} ${moves}` });
    if (move.type === 'solve') expect(state.wrongSolves.filter((wrong) => spells(move.text, wrong))).toEqual([]);
    if (move.type === 'call' || move.type === 'buy') expect(state.called).not.toContain(move.text);
    const result = play(state, move);
    if (result.refusal) throw new Error(`${JSON.stringify(move)} was refused: ${result.refusal}`);
    state = result.state;
  }
  return moves;
}

describe.each(Object.keys(PHRASES) as Lang[])('in %s, bots are legal, never repeat themselves and finish', (lang) => {
  const lexicons = {
    'its dictionary': createLexicon({ dictionary: loadBotDictionary(lang), options: { lang } }),
    'no words': createLexicon({ options: { lang } }),
  };
  test.each(WHEEL_RULES.flatMap((rules) => Object.entries(lexicons).map((entry) => [rules, ...entry] as const)))(
    'under %s rules with %s',
    (rules, _, lexicon) => {
      const phrase = fc.constantFrom(...PHRASES[lang]);
      fc.assert(
        fc.property(fc.tuple(phrase, phrase), fc.string(), (phrases, seed) => {
          expect(playOut(lexicon, lang, rules, phrases, seed)).toBeLessThan(200);
        }),
        { numRuns: 8 },
      );
    },
  );
});

test('equal views give equal moves, whatever the answer and whatever was asked before', () => {
  const words = ['cat', 'dog', 'bird', 'fish'];
  const used = createLexicon({ answers: words, options: HARD.options });
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), fc.constantFrom(...WHEEL_RULES), fc.string(), (level, rules, seed) => {
      const moveOn = (lexicon: Lexicon, phrase: string) =>
        botMove(lexicon, view({ ...opening('en', rules, [phrase], phrase), phase: 'guess' }), { ...HARD, level, seed });
      const fresh = createLexicon({ answers: words, options: HARD.options });
      expect(moveOn(used, 'cat fishes')).toEqual(moveOn(fresh, 'dog barked'));
    }),
  );
});

const RICH = { roundScores: [5000, 0, 0], moves: ['spin', 'buy', 'solve'] } as const;
const CLASSIC = { rules: 'classic', phase: 'guess' } as const;

test.each([
  ['spins on an empty board', position('_____ ____'), { type: 'spin' }],
  ['calls the letter that fits', position('ele_hant', { phase: 'guess' }), { type: 'call', text: 'p' }],
  ['solves when it is sure and rich', position('ele_hant', RICH), { type: 'solve', text: 'elephant' }],
  ['spins for money when it is sure and poor', position('ele_hant'), { type: 'spin' }],
  [
    'buys a vowel when it is unsure',
    position('b_ll b_g', { ...RICH, remaining: 'vowels', moves: ['buy', 'solve'] }),
    { type: 'buy' },
  ],
  ['passes when it is stuck', position('xq_z', { remaining: 'vowels', moves: ['solve', 'pass'] }), { type: 'pass' }],
  ['calls a full stop', position('the elephant_', { ...CLASSIC, called: [...'thelpans'] }), { text: '.' }],
  ['calls a hyphen', position('merry_making', CLASSIC), { text: '-' }],
  ['calls an apostrophe', position('doesn_t', CLASSIC), { text: "'" }],
])('a hard bot %s', (_, board, move) => {
  expect(botMove(english, board, HARD)).toMatchObject(move);
});

test('a bot moves on from a wrong solve', () => {
  const board = position('th_n', { phase: 'bonus-solve', wrongSolves: ['THEN', 'than'] });
  expect(botMove(english, board, HARD)).toEqual({ type: 'solve', text: 'thin' });
});

test('a bot that runs out of words still fills the board', () => {
  const board = position('ele_hant', { phase: 'bonus-solve', wrongSolves: ['elephant'] });
  expect(botMove(english, board, HARD)).toEqual({ type: 'solve', text: expect.stringMatching(/^ele[^p]hant$/) });
});

test.each([
  ['from the dictionary', english],
  ['from n-grams', createLexicon({ options: HARD.options })],
])('a bot says no blocked word %s', (_, lexicon) => {
  const board = position('big _at', { phase: 'bonus-solve' });
  const { text } = botMove(lexicon, board, HARD) as { text: string };
  const careful = botMove(lexicon, board, { ...HARD, isBlocked: (word) => text.endsWith(` ${word}`) });
  expect(careful).toEqual({ type: 'solve', text: expect.stringMatching(/^big .at$/) });
  expect(careful).not.toMatchObject({ text });
  expect(botMove(lexicon, board, { ...HARD, isBlocked: (word) => word === 'big' })).toEqual({
    type: 'solve',
    text: 'e',
  });
});
