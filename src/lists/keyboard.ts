import type { Entry } from '../core/entry.ts';
import { distinctKeys, type LetterOptions, type Letters, lettersFor } from '../core/letters/letters.ts';
import { letterCounts, likelyLanguage, namedLanguage } from './list-letters.ts';

const ROW_LENGTH = 12;
/** No screen holds a script of thousands of signs. */
const MAX_KEYS = 100;

type Rules = LetterOptions & { readonly lang: string };

/**
 * Rows of letter keys for a list: the language's whole alphabet, as on its keyboard or else in alphabetical order,
 * and then the list's other letters. It depends on the whole list and never on the answer in play.
 */
export function keyboardFor(entries: readonly Entry[], rules: Rules): string[][] {
  const letters = lettersFor({ ...rules, lang: namedLanguage(entries, rules.lang) });
  const layout = letters.language.keyboard.map((row) => [...row].filter((letter) => letters.key(letter) === letter));
  const placed = new Set(layout.flat());
  const unplaced = (keys: readonly string[]): string[] => [...new Set(keys)].filter((key) => !placed.has(key));
  const withOthers = unplaced([...letters.alphabet, ...otherKeys(entries, letters, rules)]);
  return [...layout, ...evenRows(placed.size + withOthers.length > MAX_KEYS ? unplaced(letters.alphabet) : withOthers)];
}

/** A keyboard's keys as the alphabet has them, for children who do not know a keyboard yet. */
export function inAlphabeticalOrder(keyboard: readonly (readonly string[])[], rules: LetterOptions): string[][] {
  const keys = keyboard.flat();
  return evenRows([...new Set([...lettersFor(rules).alphabet.filter((letter) => keys.includes(letter)), ...keys])]);
}

function otherKeys(entries: readonly Entry[], letters: Letters, { lang, accents }: Rules): string[] {
  // With one answer, the list's own letters would give it away, so a whole alphabet is shown.
  if (entries.every(({ answer }) => answer === entries[0]?.answer)) {
    return lettersFor({ lang: likelyLanguage(entries, lang), accents }).alphabet.map(letters.key);
  }
  const keys = [...letterCounts(entries).keys()].map(letters.key);
  // Under strict rules a letter with a loose accent, such as ẹ́, is a key of its own.
  const marked = accents === 'strict' ? entries.filter(({ answer }) => /\p{M}/u.test(answer)) : [];
  return [...new Set([...keys, ...marked.flatMap(({ answer }) => distinctKeys(answer, letters))])].sort();
}

function evenRows(keys: readonly string[]): string[][] {
  const count = Math.ceil(keys.length / ROW_LENGTH);
  const start = (row: number): number => Math.ceil((row * keys.length) / count);
  return Array.from({ length: count }, (_, row) => keys.slice(start(row), start(row + 1)));
}
