import { type LetterOptions, type Letters, lettersFor } from '../core/letters/letters.ts';
import type { Tile } from '../core/letters/tiles.ts';
import { createLexicon, Lexicon, listSource } from './lexicon.ts';
import { openSlots, plainText, type Slot } from './position.ts';

/** A list of words or phrases that a board is matched against, with no dictionary behind it. */
export class List {
  readonly letters: Letters;
  readonly #entries = new Set<string>();
  readonly #options: LetterOptions;
  readonly #wholeEntries: Lexicon;
  #singleWords: Lexicon | undefined;

  constructor(entries: Iterable<string>, options: LetterOptions) {
    this.letters = lettersFor(options);
    this.#options = options;
    for (const entry of entries) this.#entries.add(plainText(entry.trim(), this.letters));
    this.#entries.delete('');
    this.#wholeEntries = new Lexicon(listSource(this.#entries, this.letters), options);
  }

  /** The board as one slot if it is one word or a listed phrase fits it, and otherwise word by word. */
  read(tiles: readonly Tile[], tried: ReadonlySet<string>): { lexicon: Lexicon; slots: Slot[] } {
    const whole: Slot = { start: 0, tiles, followsApostrophe: false };
    const slots = openSlots(tiles);
    const isOneWord = slots[0]?.tiles.length === tiles.length;
    if (isOneWord || this.#wholeEntries.fit(whole, tried).words.length > 0) {
      return { lexicon: this.#wholeEntries, slots: [whole] };
    }
    this.#singleWords ??= createLexicon({ answers: this.#entries, options: this.#options });
    return { lexicon: this.#singleWords, slots };
  }
}
