import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/game.ts';
import { lettersFor } from '../../src/core/letters/letters.ts';
import { graphemes, isLetter } from '../../src/core/letters/tiles.ts';
import { wheel } from '../../src/games/wheel/rules/game.ts';
import { RULE_SETS } from '../../src/games/wheel/rules/rule-sets.ts';
import { WHEEL_RULES, type WheelRules, type WheelState, type WheelView } from '../../src/games/wheel/rules/types.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { botMove, botPlan } from '../../src/solver/bot.ts';
import type { BotSetup } from '../../src/solver/bot-board.ts';
import { createLexicon, type Lexicon } from '../../src/solver/lexicon.ts';
import { setupOf } from '../games/wheel-setup.ts';

const PHRASES = {
  en: ['Don’t count your chickens!', 'Catch-22, (again)?', 'A stitch in time saves nine', 'Zzyzx & Qwghlm ~ 100%'],
  fi: ['Ei savua ilman tulta.', 'Hätä ei lue lakia', 'Åland, 1921', 'Linja-auto myöhästyi'],
  pt: ['Devagar se vai ao longe', 'Cão que ladra não morde!', 'Guarda-chuva', 'Água é vida'],
  ja: ['さるも木から落ちる。', 'ねこに小判 ٣', 'Тише едешь', 'あ'],
};
type Lang = keyof typeof PHRASES;

const english = createLexicon({
  dictionary: installedPacks.botDictionary('en'),
  pairs: installedPacks.pairs('en'),
  options: { lang: 'en' },
});
const HARD: BotSetup = {
  seat: 0,
  skill: 'hard',
  options: { lang: 'en' },
  alphabet: [...'abcdefghijklmnopqrstuvwxyz'],
  seed: '',
};

function opening(lang: string, rules: WheelRules, phrases: readonly string[], seed: string): WheelState {
  return wheel.start(setupOf({ lang, rules, phrases, seed }));
}

const view = (state: WheelState): WheelView => wheel.view(state, state.current);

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
  let state = opening(lang, rules, [...phrases, ...phrases, ...phrases], seed);
  let moves = 0;
  for (; state.phase !== 'over' && moves < 1000; moves++) {
    const skill = LEVELS[state.current] ?? 'easy';
    const move = botMove(lexicon, view(state), {
      ...HARD,
      skill,
      options: { lang },
      alphabet,
      seed: `${seed} ${moves}`,
    });
    if (move.type === 'solve') expect(state.wrongSolves.filter((wrong) => spells(move.text, wrong))).toEqual([]);
    if (move.type === 'call' || move.type === 'buy') expect(state.called).not.toContain(move.text);
    const result = wheel.play(state, { seat: state.current, at: 0, move });
    if (result.refusal) throw new Error(`${JSON.stringify(move)} was refused: ${result.refusal}`);
    state = result.state;
  }
  return moves;
}

describe.each(Object.keys(PHRASES) as Lang[])('in %s, bots are legal, never repeat themselves and finish', (lang) => {
  const lexicons = {
    'its dictionary': createLexicon({ dictionary: installedPacks.botDictionary(lang), options: { lang } }),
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
        { numRuns: 6, seed: 1 },
      );
    },
  );
});

test('equal views give equal moves, whatever the answer and whatever was asked before', () => {
  const words = ['cat', 'dog', 'bird', 'fish'];
  const used = createLexicon({ answers: words, options: HARD.options });
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), fc.constantFrom('classic', 'show'), fc.string(), (skill, rules, seed) => {
      const moveOn = (lexicon: Lexicon, phrase: string) =>
        botMove(lexicon, view({ ...opening('en', rules, [phrase], phrase), phase: 'guess' }), { ...HARD, skill, seed });
      const fresh = createLexicon({ answers: words, options: HARD.options });
      expect(moveOn(used, 'cat fishes')).toEqual(moveOn(fresh, 'dog barked'));
    }),
  );
});

const RICH = { roundScores: [5000, 0, 0], moves: ['spin', 'buy', 'solve'] } as const;
const CLASSIC = { rules: 'classic', traits: RULE_SETS.classic.traits, phase: 'guess' } as const;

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

const BONUS = { phase: 'bonus-solve', moves: ['solve', 'give-up'], bonus: { triesLeft: 3 } };

test.each([
  ['moves on from a wrong solve', position('th_n', { ...BONUS, wrongSolves: ['THEN', 'than'] }), { text: 'thin' }],
  ['does not know when many things fit', position('t__ _e_s in a ___', BONUS), { type: 'give-up' }],
  [
    'does not know when no word fits',
    position('ele_hant', { ...BONUS, wrongSolves: ['elephant'] }),
    { type: 'give-up' },
  ],
  ['passes in the final round', position('_at', { phase: 'final-solve', moves: ['solve', 'pass'] }), { type: 'pass' }],
])('a bot %s', (_, board, move) => {
  expect(botMove(english, board, HARD)).toMatchObject(move);
});

test('a bot knows which words go together', () => {
  const board = position('traffic _ight', BONUS);
  const wordsAlone = createLexicon({ dictionary: installedPacks.botDictionary('en'), options: HARD.options });
  expect(botMove(english, board, HARD)).toEqual({ type: 'solve', text: 'traffic light' });
  expect(botMove(wordsAlone, board, HARD)).toEqual({ type: 'give-up' });
});

test('a bot says no blocked word', () => {
  const board = position('big ele_hant', BONUS);
  expect(botMove(english, board, HARD)).toEqual({ type: 'solve', text: 'big elephant' });
  for (const blocked of ['big', 'elephant'])
    expect(botMove(english, board, { ...HARD, isBlocked: (word) => word === blocked })).toEqual({ type: 'give-up' });
});

test.each([
  ['behind', [0, 9000, 0], 3000, 'gamble'],
  ['ahead with little at stake', [9000, 0, 0], 0, 'gamble'],
  ['ahead with much at stake', [9000, 0, 0], 3000, 'keep'],
  ['put ahead by the offer', [0, 3500, 0], 3000, 'keep'],
])('at the mystery wedge, a bot that is %s', (_, scores, purse, type) => {
  const board = position('_at', { phase: 'mystery', scores, roundScores: [purse, 0, 0], mystery: { offer: 1000 } });
  expect(botMove(english, board, HARD)).toEqual({ type });
});

describe('in a toss-up', () => {
  const PHRASE = 'the elephant and the crocodile';
  /** The board after some tiles, which turn in a scattered order every 1,200 ms. */
  function boardAt(count) {
    const places = [...PHRASE].flatMap((tile, place) => (tile === ' ' ? [] : place));
    const turned = Array.from({ length: count }, (_, i) => places[(7 * i) % places.length]);
    const pattern = [...PHRASE].map((tile, place) => (tile === ' ' || turned.includes(place) ? tile : '_')).join('');
    const timer = { from: 1200 * count, until: 1200 * (count + 1) };
    return position(pattern, { phase: 'toss-up', called: [], timer, tossUp: { turned, lockedOut: [] } });
  }
  const firstBuzz = (skill) =>
    Array.from({ length: 26 }, (_, count) => botPlan(english, boardAt(count), { ...HARD, skill })).find(Boolean)?.at;

  test('better bots buzz sooner, and none at once', () => {
    const knownFrom = Array.from({ length: 26 }, (_, count) => ({ ...boardAt(count), phase: 'toss-up-solve' })).find(
      (board) => botMove(english, board, HARD).type === 'solve',
    ).timer.from;
    const [easy, normal, hard] = LEVELS.map(firstBuzz);
    expect(hard - knownFrom).toBeGreaterThanOrEqual(900);
    expect(hard - knownFrom).toBeLessThan(1800);
    expect(normal - knownFrom).toBeGreaterThanOrEqual(1800);
    expect(easy - knownFrom).toBeGreaterThanOrEqual(2800);
    expect([hard, normal, easy]).toEqual([easy, normal, hard].sort((a, b) => a - b));
  });
});

describe('well-known phrases', () => {
  const phrases = ['zzyzx qwghlm', 'zzyzx qwghln', 'xyzzy plugh'];
  const moveOn = (pattern, rest = {}) => botMove(english, position(pattern, rest), { ...HARD, phrases });

  test('are recognised once enough of one shows', () => {
    expect(moveOn('xyzzy p_ugh')).toEqual({ type: 'solve', text: 'xyzzy plugh' });
    expect(moveOn('x____ _____')).toEqual({ type: 'spin' });
  });

  test('are not said while two fit, or when a called letter or a wrong solve rules one out', () => {
    expect(moveOn('zzyzx qwghl_').type).toBe('spin');
    expect(moveOn('xyzzy p_ugh', { called: ['l'] }).text).not.toBe('xyzzy plugh');
    expect(moveOn('zzyzx qwghl_', { wrongSolves: ['zzyzx qwghlm'] }).text).toBe('zzyzx qwghln');
  });
});
