import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALPHABETS } from '../../src/core/letters/cldr.ts';
import { languageOf } from '../../src/core/letters/languages.ts';
import { lettersFor } from '../../src/core/letters/letters.ts';

const LANGUAGES = Object.keys(ALPHABETS).filter((lang) => languageOf(lang).characters !== '');

test.each([
  ['en pt fr it nl el', ''],
  ['fi sv', 'åäö'],
  ['da no nb nn', 'æøå'],
  ['de', 'äöüß'],
  ['es', 'ñ'],
  ['tr', 'çğıöşü'],
  ['ru', 'й'],
])('the own letters of %s are "%s"', (languages, own) => {
  for (const lang of languages.split(' ')) expect(languageOf(lang).own, lang).toBe(own);
});

test.each([
  ['fi', 'abcdefghijklmnopqrstuvwxyzåäö'],
  ['es', 'abcdefghijklmnñopqrstuvwxyz'],
  ['el', 'αβγδεζηθικλμνξοπρστυφχψω'],
  ['he', 'אבגדהוזחטיכלמנסעפצקרשת'],
  ['mk', 'абвгдѓежзѕијклљмнњопрстќуфхцчџш'],
])('the alphabet of %s, in order', (lang, alphabet) => {
  expect(lettersFor({ lang }).alphabet.join('')).toBe(alphabet);
});

test('a guess never matches a different letter of the alphabet, in either case', () => {
  expect(LANGUAGES.length).toBeGreaterThan(300);
  for (const lang of LANGUAGES) {
    const { alphabet, key, upper } = lettersFor({ lang });
    expect(alphabet.map(key), lang).toEqual(alphabet);
    expect(alphabet.map(upper).map(key), lang).toEqual(alphabet);
  }
});

test('letters that a language sorts apart never match', () => {
  // Hamza answers to the letter that carries it, wherever it sorts.
  const collated = Intl.Collator.supportedLocalesOf(LANGUAGES).filter((lang) => languageOf(lang).script !== 'Arab');
  const matches = collated.flatMap((lang) => {
    const { key, language } = lettersFor({ lang });
    const { compare } = new Intl.Collator(lang, { sensitivity: 'base' });
    return [...language.characters].flatMap((letter) => (compare(letter, key(letter)) ? `${lang} ${letter}` : []));
  });
  expect(matches).toEqual(['fr æ', 'fr œ']);
});

test('a word never spells one with another letter of the alphabet in it', () => {
  const places = fc.array(fc.nat(), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...LANGUAGES), places, (lang, [other, ...word]) => {
      const { alphabet, spells } = lettersFor({ lang });
      const [answer, guess] = [word, word.with(0, other)].map((some) =>
        some.map((place) => alphabet[place % alphabet.length]).join(''),
      );
      return spells(guess, answer) === (guess === answer);
    }),
    { numRuns: 3000, seed: 1 },
  );
});

test('no language has lost an own letter that version 1 gave it', () => {
  for (const lang of LANGUAGES) {
    const { own } = languageOf(lang);
    const lost = [...lettersFor({ lang, edition: 1 }).language.own].filter((letter) => !own.includes(letter));
    expect(lost, lang).toEqual([]);
  }
});
