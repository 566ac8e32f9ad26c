import type { Letters } from '../core/letters/letters.ts';

/** How much rarer each letter of a frequency order is than the one before. */
const DECAY = 0.87;

/** A language's letters, commonest first, each with a rough share of all letters that follows from its rank. */
export function letterShares({ language, key }: Letters): Map<string, number> {
  const keys = new Set([...language.frequency].map(key));
  return new Map([...keys].map((letter, rank) => [letter, (1 - DECAY) * DECAY ** rank]));
}
