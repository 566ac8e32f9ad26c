import { expect, test } from 'vitest';
import { playerWith } from '../player.ts';

const seats = [{ name: 'Ana' }, { name: 'Rui' }];
const listOf = (count, categoryOf) =>
  Array.from({ length: count }, (_, i) => `word ${i}\t\t${categoryOf(i)}`).join('\n');
const dealt = (options) =>
  playerWith({ rounds: 2, ...options }).games.deal('wheel', { seats, rules: 'primetime' }).saved.setup.entries;
const distinct = (entries, field) => new Set(entries.map((entry) => entry[field])).size;

test.each([
  ['the built-in pack', {}, 7, 3],
  ['one category of it', { phraseCategory: 'Proverbs' }, 7, 1],
  ['a list of mostly one category', { phrases: listOf(200, (i) => (i < 10 ? `rare ${i % 2}` : 'usual')) }, 7, 3],
  ['a list with no categories', { phrases: listOf(7, () => '') }, 7, 1],
  ['a list of one phrase', { phrases: 'ox' }, 1, 1],
])('an episode from %s repeats no more than it must', (_, options, phrases, bonusCategories) => {
  for (const seed of 'abcde') {
    const entries = dealt({ ...options, seed });
    expect(entries).toHaveLength(7);
    expect([distinct(entries, 'answer'), distinct(entries.slice(-3), 'category')]).toEqual([phrases, bonusCategories]);
  }
});
