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
export class Context {
  readonly odds: Float32Array;
  readonly #text: Uint8Array;
  readonly #root: Context;
  /** The nearest symbol first. */
  readonly #history: readonly number[];
  readonly #places: readonly number[];
  readonly #longer: (Context | undefined)[] = [];
  readonly #next: (Context | undefined)[] = [];
  #placesBySymbol: number[][] | undefined;

  /** The empty context. `text` is words with a boundary around each; `prior` serves where the text is silent. */
  static of(text: Uint8Array, prior: Float32Array): Context {
    const places: number[] = [];
    for (let place = 1; place < text.length; place++) places.push(place);
    return new Context(text, places, [], prior);
  }

  private constructor(text: Uint8Array, places: number[], history: number[], shorter: Float32Array, root?: Context) {
    this.#text = text;
    this.#places = places;
    this.#history = history;
    this.#root = root ?? this;
    const counts = new Float32Array(shorter.length);
    let kinds = 0;
    for (const place of places) {
      const symbol = text[place] as number;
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
  after(symbol: number): Context {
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

  #precededBy(symbol: number): Context | undefined {
    if (!this.#placesBySymbol) {
      const groups: number[][] = [];
      const distance = this.#history.length + 1;
      for (const place of this.#places) {
        const earlier = this.#text[place - distance] as number;
        groups[earlier] ??= [];
        groups[earlier].push(place);
      }
      this.#placesBySymbol = groups;
    }
    const places = this.#placesBySymbol[symbol];
    if (places)
      this.#longer[symbol] ??= new Context(this.#text, places, [...this.#history, symbol], this.odds, this.#root);
    return this.#longer[symbol];
  }
}
