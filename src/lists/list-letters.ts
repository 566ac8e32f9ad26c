import type { Entry } from '../core/game.ts';
import { inScript, isWrittenIn, languageOf, languagesIn } from '../core/letters/languages.ts';
import { distinctKeys, type LetterOptions, type Letters, lettersFor } from '../core/letters/letters.ts';
import { LATIN, mainScript, type Script, scriptOf, scriptsOf } from '../core/letters/scripts.ts';
import { isLetter, tilesOf } from '../core/letters/tiles.ts';

/** How often each letter is written, with Korean in jamo and ligatures taken apart. */
export type LetterCounts = ReadonlyMap<string, number>;

/** A language still fits a list in which this share of the letters is foreign to it. */
const STRAY_SHARE = 0.002;
/** How foreign a letter is in a form that the language does not write, as the Arabic kaf is in Persian. */
const OTHER_FORM = 0.1;

const counted = new WeakMap<readonly Entry[], LetterCounts>();

/** Reads the whole list, so that its rarest letter has a key too. This runs before the first frame. */
export function letterCounts(entries: readonly Entry[]): LetterCounts {
  const known = counted.get(entries);
  if (known) return known;
  const written = new Map<number, number>();
  const common = new Uint32Array(0x10000);
  for (const { answer } of entries) {
    for (let i = 0; i < answer.length; i++) {
      const code = answer.codePointAt(i) as number;
      if (code > 0xffff) written.set(code, (written.get(code) ?? 0) + 1);
      else if ((common[code] as number)++ === 0) written.set(code, 0);
    }
  }
  const counts = new Map<string, number>();
  for (const [code, rare] of written) {
    const character = String.fromCodePoint(code);
    for (const letter of isLetter(character) ? tilesOf(character).filter(isLetter) : []) {
      counts.set(letter, (counts.get(letter) ?? 0) + (common[code] ?? rare));
    }
  }
  counted.set(entries, counts);
  return counts;
}

/** Every script that a list's letters are in. */
export function listScripts(entries: readonly Entry[]): Script[] {
  return scriptsOf([...letterCounts(entries).keys()].join(''));
}

/** The language whose letter rules suit a list, for a player who asked for `lang` by name. */
export function namedLanguage(entries: readonly Entry[], lang: string): string {
  return inScript(lang, mainScript(letterCounts(entries)));
}

/** The language whose letter rules suit a list: the player's `usual` one, unless the list's letters speak against it. */
export function likelyLanguage(entries: readonly Entry[], usual: string): string {
  const counts = letterCounts(entries);
  const script = mainScript(counts);
  // Japanese and Korean can be written in Chinese characters alone.
  if (script === 'Hani' && (isWrittenIn(usual, 'Kana') || isWrittenIn(usual, 'Hang'))) return inScript(usual, script);
  const own = isWrittenIn(usual, script) ? [inScript(usual, script)] : [];
  if (script === LATIN) return own.find((lang) => !losesItsI(entries, lang)) ?? 'en';
  return (
    bestFitting([...own, ...favourites(entries, script), ...languagesIn(script)], counts, script) ??
    inScript(usual, script)
  );
}

/** Bulgarian fits in the Russian alphabet and Persian nearly in the Urdu one, so they must be tried before those. */
function favourites(entries: readonly Entry[], script: Script): string[] {
  if (script === 'Arab') return ['ar', 'fa'];
  // Russian writes ъ only before a vowel.
  const isBulgarian = script === 'Cyrl' && entries.some(({ answer }) => /ъ[бвгдж-зк-нп-тф-щ]/i.test(answer));
  return isBulgarian ? ['bg'] : [];
}

/** Turkish rules read the I of Italy as ı, so they need a list that looks Turkish. One word may well not. */
function losesItsI(entries: readonly Entry[], lang: string): boolean {
  const { own } = languageOf(lang);
  const has = (letters: string): boolean => [...letters].some((letter) => letterCounts(entries).has(letter));
  if (!own.includes('ı') || has('ıİğĞşŞəƏ')) return false;
  return has('I') || (entries.length > 1 && !has('çÇöÖüÜ'));
}

/** The first language whose alphabet holds as much of the list as any other's does. */
function bestFitting(languages: readonly string[], counts: LetterCounts, script: Script): string | undefined {
  const written = [...counts].filter(([letter]) => scriptOf(letter) === script);
  const total = written.reduce((sum, [, count]) => sum + count, 0);
  const strays = languages.map((lang) => {
    const { alphabet, key, language } = lettersFor({ lang, accents: 'strict' });
    const strangeness = (letter: string): number =>
      language.characters.includes(letter.toLowerCase()) ? 0 : alphabet.includes(key(letter)) ? OTHER_FORM : 1;
    return written.reduce((sum, [letter, count]) => sum + count * strangeness(letter), 0) / total;
  });
  return languages[strays.findIndex((share) => share <= Math.min(...strays) + STRAY_SHARE)];
}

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
