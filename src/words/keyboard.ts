import type { Entry } from '../engine/entry.ts';
import { isLetter } from '../engine/graphemes.ts';
import { languageOf } from '../engine/languages.ts';
import { type LetterOptions, lettersFor } from '../engine/letters.ts';
import { sample } from '../solver/sample.ts';

/** One language for each script that has a layout. */
export const LAYOUT_LANGUAGES = ['en', 'ru', 'el'];
const ROW_LENGTH = 12;
const MAX_KEYS = 60;
// This runs before the first frame.
const SAMPLE_SIZE = 3000;

/**
 * Rows of letter keys for a list: the language's layout, or that of the list's script, and then the list's other
 * letters. It depends on the whole list and never on the answer in play.
 */
export function keyboardFor(entries: readonly Entry[], options: LetterOptions): string[][] {
  const { key, language } = lettersFor(options);
  const used = [...new Set(charactersOf(sample(entries, SAMPLE_SIZE)).filter(isLetter).map(key))];
  const share = (rows: readonly string[]): number => used.filter((letter) => rows.join('').includes(letter)).length;
  const layouts = [language.keyboard, ...LAYOUT_LANGUAGES.map((lang) => languageOf(lang).keyboard)];
  const [layout = []] = layouts.filter((rows) => share(rows) > 0).sort((a, b) => share(b) - share(a));

  const rows = layout.map((row) => [...row].filter((letter) => key(letter) === letter));
  const placed = new Set(rows.flat());
  const own = layout === language.keyboard ? [...language.own].map(key) : [];
  // With one answer, the list's letters are the answer's.
  const hasOneAnswer = entries.every(({ answer }) => answer === entries[0]?.answer);
  const others = [...new Set([...own, ...(hasOneAnswer ? [] : used)])].filter((letter) => !placed.has(letter)).sort();
  // No screen holds a script of thousands of signs.
  if (placed.size + others.length > MAX_KEYS) return rows;
  while (others.length > 0) rows.push(others.splice(0, ROW_LENGTH));
  return rows;
}

function charactersOf(entries: readonly Entry[]): string[] {
  const isSeen = new Uint8Array(0x10000);
  const characters: string[] = [];
  for (const { answer } of entries) {
    for (let i = 0; i < answer.length; i++) {
      const code = answer.charCodeAt(i);
      if (isSeen[code] === 0) characters.push(answer.charAt(i));
      isSeen[code] = 1;
    }
  }
  return characters;
}
