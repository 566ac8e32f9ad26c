import { hasLetter } from '../tidy.ts';
import { nearlyAll, wordCount } from '../traits.ts';

/** The word before a worksheet's line to write on. A sentence with a gap at its end is not that. */
export function withoutBlank(text: string): string | undefined {
  const at = text.indexOf('___');
  const word = text.slice(0, at).trim();
  const isWord = at > 0 && hasLetter(word) && wordCount(word) <= 2 && !word.endsWith(':');
  return isWord && !/[^_\s]/.test(text.slice(at)) ? word : undefined;
}

export function hasBlanks(texts: readonly string[]): boolean {
  return texts.length > 1 && nearlyAll(texts, withoutBlank);
}
