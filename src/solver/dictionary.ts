/** Words grouped by how common they are, the commonest tier first. A tier may be empty. */
export type Tiers = readonly (readonly string[])[];

/** The words of a language, in lower case and NFC. */
export interface Dictionary {
  /** The words with this many letters. */
  ofLength(length: number): Tiers;
  /** Everyday words of every length: enough to learn the language's spelling from. */
  everyday(): readonly string[];
  /** Whether this is a word, in any case. Accents count. */
  has(word: string): boolean;
}

/** How often a word is met, beside one of the first tier. */
export function tierWeight(tier: number): number {
  return 3 ** -tier;
}
