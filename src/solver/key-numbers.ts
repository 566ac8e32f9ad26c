import { graphemes, isOneUnitPerGrapheme } from '../engine/graphemes.ts';
import type { Letters } from '../engine/letters.ts';

/** Gives each key a number, the language's commonest letters first, so that words can be scanned as numbers. */
export class KeyNumbers {
  readonly keys: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #byCodeUnit: (number | undefined)[] = [];
  readonly #letters: Letters;

  constructor(letters: Letters) {
    this.#letters = letters;
    for (const letter of letters.language.frequency) this.add(letter);
  }

  find(grapheme: string): number | undefined {
    return this.#numbers.get(this.#letters.key(grapheme));
  }

  add(grapheme: string): number {
    const key = this.#letters.key(grapheme);
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.keys.push(key) - 1);
    return this.#numbers.get(key) as number;
  }

  /** Writes a word's numbers from a place on, and returns the place after them. */
  write(word: string, codes: Int32Array, from: number): number {
    let at = from;
    // Most words need no splitting, which would take most of the time.
    if (!isOneUnitPerGrapheme(word)) {
      for (const grapheme of graphemes(word)) codes[at++] = this.add(grapheme);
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
