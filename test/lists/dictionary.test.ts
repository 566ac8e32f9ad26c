import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeDictionary } from '../../scripts/dictionaries/encode.ts';
import { expandHunspell } from '../../scripts/dictionaries/hunspell.ts';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { decodeDictionary } from '../../src/lists/dictionary.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';

test('words and tiers survive the file format', () => {
  const word = fc
    .tuple(fc.constantFrom('', 'a'.repeat(28)), fc.stringMatching(/^[abäš]{1,4}$/))
    .map((parts) => parts.join(''));
  const entries = fc.array(fc.tuple(word, fc.integer({ min: 0, max: 8 })), { minLength: 1 });
  fc.assert(
    fc.property(entries, word, (pairs, other) => {
      const tiers = new Map(pairs);
      const dictionary = decodeDictionary(() => encodeDictionary(tiers));
      for (const [text, tier] of tiers) expect(dictionary.ofLength(text.length)[tier]).toContain(text);
      for (const text of [...tiers.keys(), other]) expect(dictionary.has(text)).toBe(tiers.has(text));
    }),
  );
});

test('nothing is read before a word is asked for', () => {
  const dictionary = decodeDictionary(() => {
    throw new Error('read');
  });
  expect(() => dictionary.has('cat')).toThrow('read');
});

test('a language without a folder has no dictionary', () => {
  expect(installedPacks.dictionary('sv')).toBeUndefined();
});

describe.each([
  ['en', 'the', ['a', 'I', 'Elephant', 'color', 'cafe\u0301'], ['', 'x', 'london', 'elefant']],
  ['fi', 'että', ['sää', 'talossa', 'järvi'], ['helsinki', 'michelle', 'jarvi']],
  ['pt-PT', 'que', ['é', 'maçã', 'cantávamos', 'autocarro'], ['lisboa', 'km', 'nao']],
  ['pt-BR', 'que', ['é', 'esporte', 'ônibus', 'cantávamos', 'gênio'], ['curitiba', 'km', 'génio', 'cantamo']],
  ['es', 'que', ['y', 'niño', 'cantábamos', 'computadora', 'ordenador', 'dámelo'], ['madrid', 'km', 'cancion']],
])('the %s dictionary', (lang, commonest, words, others) => {
  const dictionary = installedPacks.dictionary(lang);

  test('has words, and no names or slips', () => {
    expect([...words, ...others].filter((word) => dictionary?.has(word))).toEqual(words);
  });

  test('knows what is common', () => {
    expect(dictionary?.ofLength(commonest.length)[0]).toContain(commonest);
    expect(dictionary?.everyday()).toContain(commonest);
  });

  test('has no blocked word; if this fails, run npm run dictionaries', () => {
    const all = Array.from({ length: 40 }, (_, length) => dictionary?.ofLength(length) ?? []).flat(2);
    expect(all.length).toBeGreaterThan(40_000);
    expect(all.filter(installedPacks.blocklist(lang))).toEqual([]);
  });
});

test.each(PACK_LANGUAGES)(
  'the %s dictionary ships with its recipe, its licence and the date of our changes',
  (lang) => {
    expect(existsSync(`words/${lang}/dictionary.json`)).toBe(true);
    expect(readFileSync(`words/${lang}/DICTIONARY-LICENSE.txt`, 'utf8')).toMatch(/changes on \d{4}-\d\d-\d\d/);
    expect(readFileSync('LICENSES.md', 'utf8')).toContain(`words/${lang}/dictionary.br`);
  },
);

test('a Hunspell dictionary expands into its words', () => {
  const affixes =
    'FORBIDDENWORD !\nPFX u Y 1\nPFX u 0 un .\nSFX S Y 2\nSFX S y ies y\nSFX S 0 s [^y]\nSFX R Y 1\nSFX R 0 er/S .';
  const expand = (options) =>
    [...expandHunspell(affixes, '4\nlock/uSR\nfly/S\nlocks/!\nRome/S', options)].sort().join(' ');
  expect(expand({ attested: [] })).toBe('flies fly lock locker lockers unlock unlocker unlockers unlocks');
  expect(expand({ attested: ['fly', 'locker'], flags: 'S', onlyAttested: true })).toBe('flies fly locker');
});

test("a bot's dictionary has the familiar words but not the rarest", () => {
  const [whole, bots] = [installedPacks.dictionary('pt'), installedPacks.botDictionary('pt')];
  expect(['casa', 'cantaríamos'].map((word) => [whole?.has(word), bots?.has(word)])).toEqual([
    [true, true],
    [true, false],
  ]);
});
