import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import naughtyWords from 'naughty-words';
import { describe, expect, test } from 'vitest';
import { dayNumber } from '../../src/store/days.ts';
import { catalogueFor } from '../../src/text/catalogue.ts';
import { loadBlocklist } from '../../src/words/blocklist.ts';
import { categoriesOf } from '../../src/words/categories.ts';
import { dailyEntry } from '../../src/words/daily.ts';
import { loadDictionary } from '../../src/words/dictionary.ts';
import { packFile, packLanguages } from '../../src/words/pack-files.ts';
import { readWordFile } from '../../src/words/reader/read-file.ts';
import { packSource } from '../../src/words/word-source.ts';

const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const duplicates = (texts) => texts.filter((text, i) => texts.indexOf(text) !== i);

/** Whether a clue holds its answer, its stem, or a part of a compound. */
function leaks({ answer, clue }) {
  const whole = fold(answer);
  const isPart = (word) =>
    word.length > 3 ? whole.includes(word) : word.length === 3 && (whole.startsWith(word) || whole.endsWith(word));
  return (
    fold(clue).includes(whole) || wordsOf(fold(clue)).some((word) => word.startsWith(whole.slice(0, 4)) || isPart(word))
  );
}

test.each([
  ['teacher', 'One who teaches', true],
  ['sunflower', 'Follows the sun', true],
  ['maçã', 'A MACA da bruxa', true],
  ['otter', 'Swims on its back', false],
])('the leak check: %s, "%s"', (answer, clue, isLeak) => {
  expect(leaks({ answer, clue })).toBe(isLeak);
});

describe.each(packLanguages())('the %s pack', (lang) => {
  const words = packSource(lang, 'standard').entries;
  const phrases = packSource(lang, 'phrases').entries;
  const dictionary = loadDictionary(lang);

  test('is large and varied enough', () => {
    const [answers, categories, sentences] = lang === 'en' ? [1000, 15, 300] : [600, 12, 150];
    expect(words.length).toBeGreaterThanOrEqual(answers);
    expect(categoriesOf(words).size).toBeGreaterThanOrEqual(categories);
    expect(phrases.length).toBeGreaterThanOrEqual(sentences);
    expect(categoriesOf(phrases).size).toBeGreaterThanOrEqual(6);
    expect([...words, ...phrases].filter(({ category }) => !category)).toEqual([]);
  });

  test("reads whole as a user's file", () => {
    expect(readWordFile(packFile(lang, 'words.txt'))).toMatchObject({ entries: words, skipped: [] });
    expect(readWordFile(packFile(lang, 'phrases.txt'))).toMatchObject({ entries: phrases, skipped: [] });
  });

  test('spells its answers as the dictionary does', () => {
    expect(words.filter(({ answer }) => !dictionary.has(answer))).toEqual([]);
  });

  test('has no duplicates', () => {
    expect(duplicates([...words, ...phrases].map(({ answer }) => answer.toLowerCase()))).toEqual([]);
    expect(duplicates(words.map(({ clue }) => clue))).toEqual([]);
  });

  test('gives each answer a short clue that does not leak it', () => {
    expect(words.filter((entry) => !entry.clue || entry.clue.length > 60 || leaks(entry))).toEqual([]);
  });

  test('holds no blocked word', () => {
    const texts = [...words, ...phrases].map(({ answer, clue }) => `${answer} ${clue}`);
    expect(texts.filter(loadBlocklist(lang))).toEqual([]);
    // The public Portuguese list also blocks the words for spider, donkey, eat and tap.
    const publicList = new Set(lang === 'pt' ? [] : naughtyWords[lang]);
    expect(texts.filter((text) => wordsOf(text).some((word) => publicList.has(word)))).toEqual([]);
  });

  test('has a catalogue, and a clue for every daily word', () => {
    expect(catalogueFor(lang) === catalogueFor('en')).toBe(lang === 'en');
    const days = Array.from({ length: 1100 }, (_, day) => dailyEntry(packSource(lang, 'standard'), day));
    expect(days.filter(({ clue }) => !clue)).toEqual([]);
    expect(duplicates(days.slice(0, 365).map(({ answer }) => answer))).toEqual([]);
  });
});

test('English phrases are spelled as the dictionary does', () => {
  const dictionary = loadDictionary('en');
  const words = packSource('en', 'phrases').entries.flatMap(({ answer }) =>
    wordsOf(answer.replace(/\w+n't|'\w+/g, '')),
  );
  // The dictionary has no names, and no halves of hyphenated words.
  expect(words.filter((word) => !dictionary.has(word))).toEqual(['decker', 'egypt']);
});

test("no date's word ever changes", () => {
  const digest = (lang) =>
    createHash('sha256')
      .update(readFileSync(packFile(lang, 'daily.txt'), 'utf8').replace(/^#.*|\r/g, ''))
      .digest('hex')
      .slice(0, 16);
  expect(['en', 'fi', 'pt'].map(digest)).toMatchInlineSnapshot(`
    [
      "995679918f9ec107",
      "2fdeb2041480276f",
      "405e9ab9d8692722",
    ]
  `);

  const pack = packSource('en', 'standard');
  const grown = { ...pack, entries: [{ answer: 'aardvark', clue: '', category: '' }, ...pack.entries] };
  expect([pack, grown].map((source) => dailyEntry(source, dayNumber('2026-12-25')).answer)).toEqual([
    'sponge',
    'sponge',
  ]);
});
