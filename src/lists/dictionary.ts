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

// A dictionary.br is its words in order, each as a capital for the number of letters that it shares with the word
// before (A for none), the rest of its letters, and a digit for its tier: "Acat3Ds4Dtle5" is cat, cats and cattle.
// Sorting by length instead would more than double the file, so a word's length is found by scanning.
export const NO_SHARED_LETTERS = 'A'.charCodeAt(0);
const FIRST_TIER = '0'.charCodeAt(0);
export const TIERS = 9;
const LAST_EVERYDAY_TIER = 5;

export function decodeDictionary(read: () => string, tierCount: number = TIERS): Dictionary {
  const byLength = new Map<number, Tiers>();
  let text: string | undefined;

  function select(isWanted: (length: number, tier: number) => boolean): string[][] {
    text ??= read();
    return scan(text, isWanted);
  }

  function ofLength(wanted: number): Tiers {
    const tiers = byLength.get(wanted) ?? select((length, tier) => length === wanted && tier < tierCount);
    byLength.set(wanted, tiers);
    return tiers;
  }

  return {
    ofLength,
    everyday: () => select((_, tier) => tier <= LAST_EVERYDAY_TIER).flat(),
    has(word) {
      const plain = word.normalize('NFC').toLowerCase();
      return ofLength(plain.length).some((tier) => includesSorted(tier, plain));
    },
  };
}

/** Makes strings of only the wanted words, which is nearly all of the cost. */
function scan(text: string, isWanted: (length: number, tier: number) => boolean): string[][] {
  const tiers = Array.from({ length: TIERS }, (): string[] => []);
  const units: number[] = [];
  for (let at = 0; at < text.length; ) {
    let length = text.charCodeAt(at++) - NO_SHARED_LETTERS;
    let unit = text.charCodeAt(at++);
    for (; unit >= FIRST_TIER + TIERS; unit = text.charCodeAt(at++)) units[length++] = unit;
    const tier = unit - FIRST_TIER;
    if (isWanted(length, tier)) tiers[tier]?.push(String.fromCharCode.apply(null, units.slice(0, length)));
  }
  return tiers;
}

function includesSorted(words: readonly string[], word: string): boolean {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((words[middle] as string) < word) low = middle + 1;
    else high = middle;
  }
  return words[low] === word;
}

// A pairs.br has a line for each word, with the words that like to follow it. Each ends in a digit n, for a pair that
// is 2^n times as common as chance would have it: "zoom lens9range4".

export function decodePairs(read: () => string): Pairs {
  let lines: Map<string, string> | undefined;
  const parsed = new Map<string, ReadonlyMap<string, number>>();
  return {
    after(word) {
      lines ??= new Map(Array.from(read().split('\n'), (line) => line.split(' ') as [string, string]));
      const known = parsed.get(word);
      if (known) return known;
      const found = [...(lines.get(word) ?? '').matchAll(/(\D+)(\d)/g)];
      const followers = new Map(found.map(([, next = '', power]) => [next, 2 ** Number(power)]));
      if (followers.size > 0) parsed.set(word, followers);
      return followers;
    },
  };
}
