/** The symbol before and after every word. */
export const BOUNDARY = 0;

/** Four letters of context and the letter that follows make a 5-gram. */
const LONGEST = 4;
/** How far a context's own counts give way to the shorter context's, for each kind of letter seen after it. */
const SMOOTHING = 4;

/**
 * The last few letters of a word so far, and the odds of the next one (Witten-Bell interpolation).
 * A context counts its own places in the text when first reached, so there is no training pass to wait for.
 */
export class LetterContext {
  readonly odds: Float32Array;
  readonly #text: Uint8Array;
  readonly #root: LetterContext;
  /** The nearest symbol first. */
  readonly #history: readonly number[];
  /** Where the text has a symbol after this context. Longer contexts hold parts of the same array. */
  readonly #places: Int32Array;
  readonly #longer: (LetterContext | undefined)[] = [];
  readonly #next: (LetterContext | undefined)[] = [];
  #starts: Int32Array | undefined;

  /** The empty context. `text` is words with a boundary around each; `prior` serves where the text is silent. */
  static of(text: Uint8Array, prior: Float32Array): LetterContext {
    const places = new Int32Array(text.length - 1);
    for (let i = 0; i < places.length; i++) places[i] = i + 1;
    return new LetterContext(text, places, [], prior);
  }

  private constructor(
    text: Uint8Array,
    places: Int32Array,
    history: number[],
    shorter: Float32Array,
    root?: LetterContext,
  ) {
    this.#text = text;
    this.#places = places;
    this.#history = history;
    this.#root = root ?? this;
    const counts = new Float32Array(shorter.length);
    let kinds = 0;
    for (let i = 0; i < places.length; i++) {
      const symbol = text[places[i] as number] as number;
      if (counts[symbol] === 0) kinds++;
      counts[symbol] = (counts[symbol] as number) + 1;
    }
    const borrowed = SMOOTHING * Math.max(kinds, 1);
    for (let symbol = 0; symbol < counts.length; symbol++) {
      counts[symbol] =
        ((counts[symbol] as number) + borrowed * (shorter[symbol] as number)) / (places.length + borrowed);
    }
    this.odds = counts;
  }

  /** The longest context that the text has seen, once this symbol is added. */
  after(symbol: number): LetterContext {
    const known = this.#next[symbol];
    if (known) return known;
    let context = this.#root;
    for (const earlier of symbol === BOUNDARY ? [symbol] : [symbol, ...this.#history].slice(0, LONGEST)) {
      const longer = context.#precededBy(earlier);
      if (!longer) break;
      context = longer;
    }
    this.#next[symbol] = context;
    return context;
  }

  #precededBy(symbol: number): LetterContext | undefined {
    this.#starts ??= this.#sortPlaces();
    const [start, end] = [this.#starts[symbol], this.#starts[symbol + 1]];
    if (start === end) return undefined;
    const places = this.#places.subarray(start, end);
    this.#longer[symbol] ??= new LetterContext(this.#text, places, [...this.#history, symbol], this.odds, this.#root);
    return this.#longer[symbol];
  }

  /** Sorts the places by the symbol before the context, and says where each symbol's run starts. */
  #sortPlaces(): Int32Array {
    const text = this.#text;
    const places = this.#places.slice();
    const distance = this.#history.length + 1;
    const ends = new Int32Array(this.odds.length + 1);
    for (let i = 0; i < places.length; i++) (ends[text[(places[i] as number) - distance] as number] as number)++;
    for (let symbol = 1; symbol < ends.length; symbol++) (ends[symbol] as number) += ends[symbol - 1] as number;
    // Each run is filled from its end, which leaves the ends at the starts.
    for (let i = 0; i < places.length; i++) {
      const place = places[i] as number;
      this.#places[--(ends[text[place - distance] as number] as number)] = place;
    }
    return ends;
  }
}
