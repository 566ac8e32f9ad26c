import { isOneUnitPerGrapheme } from '../core/letters/graphemes.ts';
import type { Letters } from '../core/letters/letters.ts';
import { isOneTilePerGrapheme } from '../core/letters/tiles.ts';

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
    if (keys.length > 1)
      this.clusters.set(
        number,
        keys.map((key) => this.add(key)),
      );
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
