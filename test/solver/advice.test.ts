import { expect, test } from 'vitest';
import { encodeDictionary } from '../../scripts/dictionaries/encode.ts';
import { decodeDictionary } from '../../src/lists/dictionary.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { advise, adviseOnList } from '../../src/solver/advice.ts';
import { createLexicon } from '../../src/solver/lexicon.ts';
import type { Position } from '../../src/solver/position.ts';

const options = { lang: 'en' };
const tiers = new Map(Object.entries({ a: 0, cut: 1, cat: 2, cot: 5, dog: 2, bird: 3 }));
const dictionary = decodeDictionary(() => encodeDictionary(tiers));
const lexicon = createLexicon({ dictionary, answers: ['Cat', 'CRT screen'], options });

function at(pattern: string, rest: Partial<Position> = {}): Position {
  const tiles = [...pattern].map((tile) => (tile === '_' ? null : tile));
  return { tiles, missed: [], wrongWords: [], mistakesLeft: 5, ...rest };
}

test.each([
  ['commonest first, and an answer no higher for being one', at('c_t'), [['cut', 'cat', 'cot', 'crt']]],
  ['without missed letters', at('c_t', { missed: ['u', 'r'] }), [['cat', 'cot']]],
  ['without wrong words', at('C_t', { wrongWords: ['CUT', 'coat', 'bot'] }), [['cat', 'cot', 'crt']]],
  ['for each unfinished word', at('a c_t, _i__'), [['cut', 'cot', 'crt'], ['bird']]],
  ['without a wrong phrase, once one word is open', at('a c_t', { wrongWords: ['a cut'] }), [['cot', 'crt']]],
  [
    'with a wrong phrase, while two are',
    at('c_t __g', { wrongWords: ['cut dog'] }),
    [['cut', 'cat', 'cot', 'crt'], ['dog']],
  ],
  ['that end a contraction', at("don'_"), [['s', 't', 'm']]],
  ['in quotes, which end no contraction', at("'_'"), [['a']]],
])('lists the words %s', (_, position, words) => {
  expect(advise(lexicon, position).slots.map((slot) => slot.words)).toEqual(words);
});

test('adds up the words of a phrase, and combines their chances', () => {
  const { letter, candidates, alternatives, slots } = advise(lexicon, at('c_t ___'));
  expect(slots.map(({ pattern, words }) => [pattern, words.length])).toEqual([
    ['c_t', 4],
    ['___', 1],
  ]);
  expect({ letter, candidates }).toEqual({ letter: 'o', candidates: 5 });
  expect(alternatives[0]).toEqual({ letter: 'o', words: 2, chance: 1 });
});

test('breaks a tie by the commoner word', () => {
  expect(advise(lexicon, at('c_t')).letter).toBe('u');
});

test('offers every untried letter when nothing fits', () => {
  const { candidates, alternatives } = advise(lexicon, at('x_z', { missed: ['e', 'a'], mistakesLeft: -1 }));
  expect(candidates).toBe(0);
  expect(alternatives.map(({ letter }) => letter).sort()).toEqual([...'bcdfghijklmnopqrstuvwy']);
});

test('lists every word that fits, commonest first, as plain data', () => {
  const advice = advise(createLexicon({ dictionary: installedPacks.dictionary('en'), options }), at('t__'));
  expect(advice.slots[0]?.words[0]).toBe('the');
  expect(structuredClone(advice)).toEqual(advice);
  const wide = adviseOnList({ dictionary: installedPacks.dictionary('en'), options }, at('s____'));
  expect(wide.candidates).toBeGreaterThan(100);
  expect(wide.slots[0]?.words).toHaveLength(wide.candidates);
});

test('reads a list by its whole phrases first, and then by their words', () => {
  const list = { answers: ['ice cream', 'hot dog'], options };
  expect(adviseOnList(list, at('___ _____')).slots).toEqual([{ pattern: '___ _____', words: ['ice cream'] }]);
  expect(adviseOnList(list, at('_____ d__')).slots.map(({ words }) => words)).toEqual([['cream'], ['dog']]);
});
