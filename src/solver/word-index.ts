import type { Letters } from '../core/letters/letters.ts';
import { isLetter, isOneTilePerGrapheme, isOneUnitPerGrapheme, type Tile } from '../core/letters/tiles.ts';
import { type Tiers, tierWeight } from '../lists/dictionary.ts';
import { plainMarks, plainText, type Slot } from './position.ts';

/** The words that fit a slot, as places in an index. */
export interface Fit {
  readonly slot: Slot;
  readonly index: WordIndex;
  readonly words: readonly number[];
  /** Those of them that are in the category. */
  readonly favoured?: readonly number[];
}

/** How many of some words hold a letter, and what those words weigh. */
export interface Holders {
  readonly words: number;
  readonly weight: number;
}

/** The words of one length, commonest first, with their letters as numbers so that a scan is quick. */
export class WordIndex {
  readonly length: number;
  readonly words: readonly string[];
  /** The key that each letter number stands for. The language's commonest letters come first. */
  readonly keys: readonly string[];
  /** The letter numbers of every word, end to end. */
  readonly codes: Int32Array;
  readonly #weights: Float32Array;
  readonly #letterBits: Int32Array;
  readonly #numbers: KeyNumbers;
  readonly #letters: Letters;

  constructor(length: number, tiers: Tiers, letters: Letters) {
    this.length = length;
    this.words = ([] as string[]).concat(...tiers);
    this.codes = new Int32Array(this.words.length * length);
    this.#weights = new Float32Array(this.words.length);
    this.#letters = letters;
    let start = 0;
    tiers.forEach((words, tier) => {
      this.#weights.fill(tierWeight(tier), start);
      start += words.length;
    });
    this.#numbers = new KeyNumbers(letters);
    for (let i = 0; i < this.words.length; i++) this.#numbers.write(this.words[i] as string, this.codes, i * length);
    this.keys = this.#numbers.keys;
    this.#letterBits = new Int32Array(this.words.length);
    for (let at = 0; at < this.codes.length; at++) {
      (this.#letterBits[Math.floor(at / length)] as number) |= bitOf(this.codes[at] as number);
    }
  }

  /** Whether some tile of these words answers to several keys. */
  get hasClusters(): boolean {
    return this.#numbers.clusters.size > 0;
  }

  weightOf(word: number): number {
    return this.#weights[word] ?? 0;
  }

  /** The words that could lie under a slot's tiles. */
  fit(slot: Slot, tried: ReadonlySet<string>): Fit {
    const { tiles } = slot;
    const { codes, length } = this;
    const canHide = this.keys.map((key) => isLetter(key) && !tried.has(key));
    for (const [code, parts] of this.#numbers.clusters) canHide[code] = parts.every((part) => canHide[part]);
    const hidden = [...tiles.keys()].filter((place) => tiles[place] === null);
    const shown = [...tiles.keys()].filter((place) => tiles[place] !== null);
    const wanted = shown.map((place) => this.#numbers.find(plainMarks(tiles[place] as string)) ?? -1);

    // Most words hold a letter that is ruled out or lack one that is shown, and one comparison finds both.
    const needed = wanted.reduce((bits, code) => bits | bitOf(code), 0);
    const known = canHide.reduce((bits, isOpen, code) => (isOpen ? bits : bits | bitOf(code)), needed);
    const letterBits = this.#letterBits;
    const fits: number[] = [];
    for (let word = 0; word < letterBits.length; word++) {
      if (((letterBits[word] as number) & known) !== needed) continue;
      const at = word * length;
      let i = 0;
      while (i < shown.length && codes[at + (shown[i] as number)] === wanted[i]) i++;
      if (i < shown.length) continue;
      i = 0;
      while (i < hidden.length && canHide[codes[at + (hidden[i] as number)] as number]) i++;
      if (i === hidden.length) fits.push(word);
    }
    return { slot, index: this, words: this.#withShownAccents(fits, tiles) };
  }

  /** For each untried letter, those of the words that hold it under a hidden tile. */
  holders(words: readonly number[], tiles: readonly Tile[], tried: ReadonlySet<string>): Map<string, Holders> {
    const { codes, length, keys } = this;
    const counts = new Int32Array(keys.length);
    const weights = new Float64Array(keys.length);
    const lastSeenIn = new Int32Array(keys.length).fill(-1);
    const hidden = [...tiles.keys()].filter((place) => tiles[place] === null);
    const parts = keys.map((_, code) => this.#numbers.clusters.get(code) ?? [code]);
    for (const word of words) {
      for (const place of hidden) {
        for (const code of parts[codes[word * length + place] as number] as number[]) {
          if (lastSeenIn[code] === word) continue;
          lastSeenIn[code] = word;
          counts[code] = (counts[code] as number) + 1;
          weights[code] = (weights[code] as number) + this.weightOf(word);
        }
      }
    }
    const holders = new Map<string, Holders>();
    keys.forEach((key, code) => {
      const count = counts[code] as number;
      if (count > 0 && isLetter(key) && !tried.has(key)) holders.set(key, { words: count, weight: weights[code] ?? 0 });
    });
    return holders;
  }

  /** An accent on the board rules out the words without it. A plain letter does not: people leave accents out. */
  #withShownAccents(fits: number[], tiles: readonly Tile[]): number[] {
    const accented = tiles.flatMap((tile, place) => {
      if (tile === null || tile < '\x80') return [];
      const letter = plainText(tile, this.#letters);
      return letter === this.#letters.key(letter) ? [] : { letter, place };
    });
    if (accented.length === 0) return fits;
    const exact = fits.filter((word) => {
      const spelling = this.#letters.tiles(this.words[word] as string);
      return accented.every(({ letter, place }) => spelling[place] === letter);
    });
    return exact.length > 0 ? exact : fits;
  }
}

/** The first thirty letters have a bit each. */
function bitOf(code: number): number {
  return code >= 0 && code < 30 ? 1 << code : 0;
}

/**
 * Gives each key a number, the language's commonest letters first, so that words can be scanned as numbers.
 * A cluster that several keys reveal has a number of its own, under those keys joined.
 */
export class KeyNumbers {
  readonly keys: string[] = [];
  /** For the number of such a cluster, the numbers of its keys. */
  readonly clusters = new Map<number, number[]>();
  readonly #numbers = new Map<string, number>();
  readonly #byCodeUnit: (number | undefined)[] = [];
  readonly #letters: Letters;

  constructor(letters: Letters) {
    this.#letters = letters;
    for (const letter of letters.language.frequency) this.add(letter);
  }

  find(tile: string): number | undefined {
    return this.#numbers.get(this.#letters.keys(tile).join(''));
  }

  add(tile: string): number {
    const known = this.find(tile);
    if (known !== undefined) return known;
    const keys = this.#letters.keys(tile);
    const number = this.keys.push(keys.join('')) - 1;
    this.#numbers.set(keys.join(''), number);
    const parts = keys.length > 1 && keys.map((key) => this.add(key));
    if (parts) this.clusters.set(number, parts);
    return number;
  }

  /** Writes a word's numbers from a place on, and returns the place after them. */
  write(word: string, codes: Int32Array, from: number): number {
    let at = from;
    if (!isOneUnitPerTile(word)) {
      for (const tile of this.#letters.tiles(word)) codes[at++] = this.add(tile);
      return at;
    }
    for (let i = 0; i < word.length; i++) {
      const unit = word.charCodeAt(i);
      this.#byCodeUnit[unit] ??= this.add(word.charAt(i));
      codes[at++] = this.#byCodeUnit[unit];
    }
    return at;
  }
}

/** Most words need no splitting, which would take most of the time. */
function isOneUnitPerTile(word: string): boolean {
  return isOneUnitPerGrapheme(word) && isOneTilePerGrapheme(word);
}

export function countTiles(word: string, { tiles }: Letters): number {
  return isOneUnitPerTile(word) ? word.length : tiles(word).length;
}
