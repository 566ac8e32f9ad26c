import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lettersFor } from '../../src/core/letters/letters.ts';
import { graphemes, isLetter } from '../../src/core/letters/tiles.ts';

test.each([
  ['fi', undefined, 'ä', 'a', false],
  ['fi', undefined, 'Ö', 'ö', true],
  ['fi', undefined, 'š', 's', true],
  ['fi', 'fold', 'ä', 'a', true],
  ['sv', undefined, 'å', 'a', false],
  ['de', undefined, 'ü', 'u', false],
  ['de', undefined, 'ß', 's', false],
  ['de', undefined, 'ẞ', 'ß', true],
  ['es', undefined, 'ñ', 'n', false],
  ['es', undefined, 'á', 'a', true],
  ['tr', undefined, 'I', 'ı', true],
  ['tr', undefined, 'I', 'i', false],
  ['tr', undefined, 'İ', 'i', true],
  ['tr', undefined, 'ğ', 'g', false],
  ['tr', 'fold', 'ı', 'i', true],
  ['ru', undefined, 'й', 'и', false],
  ['ru', undefined, 'ё', 'е', true],
  ['pt-BR', undefined, 'ã', 'a', true],
  ['pt', undefined, 'Ç', 'c', true],
  ['pt', 'strict', 'ç', 'c', false],
  ['en', undefined, 'é', 'e', true],
  ['el', undefined, 'ς', 'Σ', true],
  ['el', undefined, 'ά', 'α', true],
  ['vi', undefined, 'ấ', 'â', true],
  ['vi', undefined, 'ấ', 'a', false],
  ['ja', undefined, 'が', 'か', false],
  ['he', undefined, 'ם', 'מ', true],
  ['he', undefined, 'ךְ', 'כ', true],
  [undefined, undefined, 'ץ', 'צ', true],
  ['ro', undefined, 'Ş', 'ș', true],
  ['ro', 'strict', 'ţ', 'ț', true],
  ['ro', undefined, 'ş', 's', false],
  ['tr', undefined, 'ș', 'ş', true],
  ['fa', undefined, 'ك', 'ک', true],
  ['fa', undefined, 'ئ', 'ی', true],
  ['fa', undefined, 'ی\u200c', 'ي', true],
  ['fa', undefined, 'آ', 'ا', false],
  ['ar', undefined, 'ى', 'ی', true],
  ['ar', undefined, 'أ', 'ا', true],
  ['ug', undefined, 'ى', 'ي', false],
  ['ur', undefined, 'ه', 'ہ', true],
  ['ur', undefined, 'ھ', 'ہ', false],
  ['ja', undefined, 'パ', 'ぱ', true],
  ['ja', undefined, 'ャ', 'や', true],
  ['eo', undefined, 'ŭ', 'u', false],
  ['mk', undefined, 'ѓ', 'г', false],
  ['mk', undefined, 'ѐ', 'е', true],
  ['kk', undefined, 'ё', 'е', false],
  ['tg', undefined, 'ӣ', 'и', false],
  ['mt', undefined, 'ħ', 'h', false],
  ['sq', undefined, 'ë', 'e', false],
  ['sr', undefined, 'č', 'c', false],
  ['ca', undefined, 'à', 'a', true],
  ['hi', 'strict', 'ज़ि', 'ज', true],
  ['ta', undefined, 'ஔ', 'ஒ', false],
  [undefined, undefined, 'é', 'e', false],
  [undefined, undefined, 'É', 'é', true],
])('in %s (accents: %s), %s answers to %s: %s', (lang, accents, tile, typed, matches) => {
  const { key } = lettersFor({ lang, accents });
  expect(key(tile) === key(typed)).toBe(matches);
});

test.each([
  ['en', 'aeiou', 'ybz'],
  ['fi', 'aeiouyäöå', 'kj'],
  ['tr', 'ıiöü', 'yğ'],
  ['ru', 'аияы', 'йь'],
  ['el', 'αηω', 'σ'],
  ['cy', 'wy', 'c'],
  ['he', 'אוי', 'מ'],
  ['ko', 'ㅏㅣ', 'ㅇ'],
  ['hi', 'अऔ', 'क'],
  ['th', 'าเ', 'ก'],
])('the vowels of %s', (lang, vowels, consonants) => {
  expect([...vowels, ...consonants].filter(lettersFor({ lang }).isVowel).join('')).toBe(vowels);
});

test.each([
  ['icecream', 'ice cream', true],
  ['LOW level!', 'Low-Level', true],
  ['iso', 'ISO9000', true],
  ['iso 9001', 'ISO9000', false],
  ['STRASSE', 'Straße', true],
  ['coeur', 'cœur', true],
  ['cats', 'cat', false],
])('%s spells %s: %s', (guess, answer, spells) => {
  expect(lettersFor({ lang: 'de' }).spells(guess, answer)).toBe(spells);
});

test.each([
  ['hi', 'कुतुब', 'किताब', false],
  ['hi', 'कतब', 'किताब', false],
  ['hi', 'जमीन', 'ज़मीन', true],
  ['th', 'กัน', 'กิน', false],
  ['th', 'นำ', 'น้ำ', false],
  ['my', 'စ', 'စာ', false],
  ['vi', 'mặt', 'mắt', false],
  ['vi', 'măt', 'mắt', true],
  ['vi', 'má', 'ma', false],
  ['vi', 'hoà bình', 'hòa bình', true],
  ['vi', 'hoàbinh', 'hòa bình', true],
  ['vi', 'hoa bính', 'hòa bình', false],
  ['yo', 'ọkọ́', 'ọkọ̀', false],
  ['nl', 'IJsbeer', 'ĳsbeer', true],
  ['en', 'fish', 'ﬁsh', true],
  ['ja', 'ﾊﾟﾝ', 'ぱん', true],
  ['ja', 'はん', 'パン', false],
  ['ko', 'ㅎㅏㄴㄱㅡㄹ', '한글', true],
  ['ar', 'سلام', 'ﺳﻼﻡ', true],
  ['fa', 'میروم', 'می\u200cروم', true],
])('in %s, %s spells %s: %s, with accents folded too', (lang, guess, answer, spells) => {
  expect(lettersFor({ lang }).spells(guess, answer)).toBe(spells);
  expect(lettersFor({ lang, accents: 'fold' }).spells(guess, answer)).toBe(spells);
});

test.each([
  ['hi', 'स्ते', 'सत'],
  ['th', 'น้ำ', 'น'],
  ['bo', 'སྐྱ', 'སཀཡ'],
])('in %s, the cluster %s is revealed by each of %s', (lang, tile, keys) => {
  expect(lettersFor({ lang }).keys(tile).join('')).toBe(keys);
});

test.each([
  ['nl', 'IJ', true],
  ['en', 'ĳ', true],
  ['hr', 'dž', true],
  ['sr-Latn', 'nj', true],
  ['hu', 'dzs', true],
  ['pl', 'sz', true],
  ['cs', 'ch', true],
  ['en', 'ch', false],
  ['nl', 'ji', false],
])('in %s, %s is a digraph: %s', (lang, text, isDigraph) => {
  expect(lettersFor({ lang }).isDigraph(text)).toBe(isDigraph);
});

test('a capital is still one tile, and answers to the same key', () => {
  for (const lang of ['en', 'de', 'tr', 'el']) {
    const { upper, key } = lettersFor({ lang });
    for (const letter of 'aißŉﬁΐςéı') {
      expect(graphemes(upper(letter))).toHaveLength(1);
      if (letter !== 'ı' || lang === 'tr') expect(key(upper(letter))).toBe(key(letter));
    }
  }
});

test('the quick way to split text agrees with the Unicode rules', () => {
  const segmenter = new Intl.Segmenter();
  const unit = fc
    .oneof(fc.integer({ min: 0, max: 0x52f }), fc.integer({ min: 0x1d00, max: 0x2800 }))
    .map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 4 }), (text) => {
      expect(graphemes(text)).toEqual([...segmenter.segment(text.normalize('NFC'))].map(({ segment }) => segment));
    }),
    { numRuns: 5000 },
  );
});

test('apostrophes, digits and symbols are not letters', () => {
  expect(['a', 'ж', '寿', 'ʼ', '’', '9', '-', '@', '[', '😀', 'ˆ', 'ˇ', 'ℹ️', 'ᵃ', 'ـ'].filter(isLetter)).toEqual([
    'a',
    'ж',
    '寿',
  ]);
});
