import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { Dealer, inCategory } from '../../src/lists/word-source.ts';

const list = (text) => text.split(' ').map((answer) => ({ answer, clue: '', category: '' }));
const deal = (dealer, entries, count) => Array.from({ length: count }, () => dealer.deal(entries).answer);

test('no answer comes twice until the list is used up, nor twice running', () => {
  const dealt = deal(new Dealer({ random: seededRandom('a') }), list('a b c B d a'), 80).map((answer) =>
    answer.toLowerCase(),
  );
  for (let pass = 0; pass < 80; pass += 4) expect(dealt.slice(pass, pass + 4).sort()).toEqual([...'abcd']);
  expect(dealt.join('')).not.toMatch(/(.)\1/);
});

test('an index counts duplicates, but deals them once', () => {
  expect(deal(new Dealer({ random: seededRandom(''), index: 6n }), list('a b a c'), 5)).toEqual([
    'a',
    'c',
    'b',
    'a',
    'c',
  ]);
});

test('a list of one answer deals it again', () => {
  expect(deal(new Dealer({ random: seededRandom('') }), list('a'), 3)).toEqual([...'aaa']);
});

test('a category is found in any case and without its accents', () => {
  const entries = [
    { answer: 'kissa', clue: '', category: 'Eläimet' },
    { answer: 'sade', clue: '', category: 'Sää' },
  ];
  expect(inCategory(entries, 'ELAIMET')).toEqual([entries[0]]);
});
