import { existsSync, readFileSync } from 'node:fs';
import { parentLanguage } from '../../src/core/packs.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';

export const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
export const answersOf = (entries) => entries.map(({ answer }) => answer.toLowerCase());

export function duplicates(texts) {
  const seen = new Set();
  return texts.filter((text) => seen.has(text) || !seen.add(text));
}

const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');

/** The words of a clue that are a word of its answer, share its stem, or are one half of it. */
export function leakedWords({ answer, clue }, lang) {
  const dictionary = installedPacks.dictionary(lang);
  const isCommonest = (word) => dictionary.ofLength(word.length).some((tier, i) => i <= 1 && tier.includes(word));
  const isHalf = (word, whole) =>
    whole.length - word.length >= 3 &&
    ((whole.startsWith(word) && dictionary.has(whole.slice(word.length))) ||
      (whole.endsWith(word) && dictionary.has(whole.slice(0, -word.length))));
  const sharesStem = (word, whole) => {
    const stem = Math.max(4, Math.min(word.length, whole.length) - 2);
    return Math.min(word.length, whole.length) >= stem && word.slice(0, stem) === whole.slice(0, stem);
  };
  const givesAway = (word, whole) =>
    [whole, `${whole}s`].map(fold).includes(fold(word)) ||
    sharesStem(fold(word), fold(whole)) ||
    (whole.length >= 5 && word.endsWith(whole)) ||
    isHalf(word, whole);

  const parts = wordsOf(answer);
  const telling = wordsOf(clue).filter((word) => word.length >= 3);
  return telling.filter(
    (word) => parts.some((part) => givesAway(word, part)) && (word === answer || !isCommonest(word)),
  );
}

/** Words that are right, though the dictionary lacks them: names, loans, compounds and Finnish inflections. */
function knownSpellings(lang) {
  const paths = [lang, parentLanguage(lang)].map((name) => new URL(`spellings/${name}.txt`, import.meta.url));
  const text = paths.map((path) => (existsSync(path) ? readFileSync(path, 'utf8') : '')).join('\n');
  return new Set(wordsOf(text.replace(/#.*/g, '')));
}

export function misspelledWords(texts, lang) {
  const [dictionary, known] = [installedPacks.dictionary(lang), knownSpellings(lang)];
  const words = new Set(texts.flatMap((text) => wordsOf(text.replace(/\p{L}+n't\b|'(s|ll|re|ve|d|m)\b/giu, ''))));
  return [...words].filter((word) => word.length > 1 && !known.has(word) && !dictionary.has(word));
}
