import type { Entry } from '../../core/game.ts';
import { ALPHABETS } from '../../core/letters/cldr.ts';
import { isWrittenIn, languageOf } from '../../core/letters/languages.ts';
import { scriptOf } from '../../core/letters/scripts.ts';
import { letterCounts } from '../list-letters.ts';
import { USUAL_LANGUAGES } from './names.ts';

export interface ForeignLetters {
  /** In lower case, the commonest first. */
  readonly letters: readonly string[];
  /** The languages whose alphabets hold all the list's letters, the most usual first. */
  readonly languages: readonly string[];
}

/** The letters of a list that its language lacks, if any: under English rules, `a` reveals the ä of a Swedish list. */
export function foreignLetters(entries: readonly Entry[], lang: string): ForeignLetters | undefined {
  const { script, characters } = languageOf(lang);
  const counts = [...letterCounts(entries)].filter(([letter]) => scriptOf(letter) === script);
  const written = [...new Set(counts.sort((a, b) => b[1] - a[1]).map(([letter]) => letter.toLowerCase().charAt(0)))];
  const letters = written.filter((letter) => !characters.includes(letter));
  if (characters === '' || letters.length === 0) return undefined;
  const alphabetOf = (tag: string): string => languageOf(tag, script).characters;
  const languages = Object.keys(ALPHABETS).filter(
    (tag) => isWrittenIn(tag, script) && written.every((letter) => alphabetOf(tag).includes(letter)),
  );
  const usual = USUAL_LANGUAGES.filter((tag) => languages.includes(tag));
  return { letters, languages: [...new Set([...usual, ...languages])] };
}
