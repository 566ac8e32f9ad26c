import { expect, test } from 'vitest';
import { Solver, WheelGame, WordGame } from '../../src/index.ts';

const withHole = (first, last) => Object.assign([first], { 2: last });
const wheel = (options) => () => new WheelGame({ phrase: 'a b', players: ['A', 'B'], ...options });

test.each([
  ['a hole among the players', wheel({ players: withHole('A', 'B') }), /player must be a name/],
  ['a null player', wheel({ players: ['A', null] }), /player must be a name/],
  ['a null gender', wheel({ players: ['A', { name: 'B', gender: null }] }), /gender/],
  ['a hole among the phrases', wheel({ rules: 'show', phrases: withHole('a', 'b') }), /phrase must be a string/],
  ['null phrases', wheel({ phrases: null }), /phrases must be a list/],
  ['a null phrase', wheel({ phrase: null }), /phrase must be a string/],
  ['a hole among the wedges', wheel({ wedges: withHole(1, 2) }), /wedge .* not undefined/],
  ['a wedge of NaN', wheel({ wedges: [Number.NaN] }), /wedge .* not NaN/],
  ['null wedges', wheel({ wedges: null }), /wedges must be a list/],
  ['a seed of NaN', wheel({ seed: Number.NaN }), /seed .* not NaN/],
  ['a null seed', wheel({ seed: null }), /seed .* not null/],
  ['null rules', wheel({ rules: null }), /rules must be/],
  ['null rounds', wheel({ rounds: null }), /rounds .* not null/],
  ['no options', () => new WheelGame(null), /players/],
  ['a hole among the words', () => WordGame.fromWords(withHole('a', 'b')), /word must be a string/],
  ['null words', () => WordGame.fromWords(null), /words must be a list/],
  ['null options', () => WordGame.fromWords(['a'], null), /options must be an object/],
  ['a null language', () => WordGame.fromWords(['a'], { lang: null }), /lang must be a string/],
  ['accents of NaN', () => new Solver(['a'], { accents: Number.NaN }), /accents .* not NaN/],
  ["a hole among the solver's words", () => new Solver(withHole('a', 'b')), /words must be a list of strings/],
  ['NaN mistakes left', () => new Solver(['a']).suggest({ pattern: '_', mistakesLeft: Number.NaN }), /mistakesLeft/],
])('%s is refused by name', (_what, act, message) => {
  expect(act).toThrow(message);
});
