import { NO_SHARED_LETTERS } from '../../src/lists/dictionary.ts';

// src/lists/dictionary.ts describes both formats, and reads them.

const MOST_SHARED_LETTERS = 25;

/** `tiers` maps lower-case words, of one code unit a letter, to tiers from 0 to 8. */
export function encodeDictionary(tiers: ReadonlyMap<string, number>): string {
  const words = [...tiers.keys()].sort();
  const entries = words.map((word, i) => {
    const previous = words[i - 1] ?? '';
    let shared = 0;
    while (shared < Math.min(word.length, MOST_SHARED_LETTERS) && word[shared] === previous[shared]) shared++;
    return String.fromCharCode(NO_SHARED_LETTERS + shared) + word.slice(shared) + tiers.get(word);
  });
  return entries.join('');
}

export function encodePairs(pairs: readonly (readonly [first: string, second: string, power: number])[]): string {
  const lines = new Map<string, string>();
  for (const [first, second, power] of pairs) lines.set(first, (lines.get(first) ?? `${first} `) + second + power);
  return [...lines.values()].join('\n');
}
