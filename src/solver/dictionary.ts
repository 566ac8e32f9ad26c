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

/** The words of a language that go together. */
export interface Pairs {
  /** The words that like to follow one, each with how many times likelier than chance it is there. */
  after(word: string): ReadonlyMap<string, number>;
}

/** How often a word is met, beside one of the first tier. */
export function tierWeight(tier: number): number {
  return 3 ** -tier;
}
