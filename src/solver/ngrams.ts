import type { Letters } from '../core/letters/letters.ts';
import { letterShares } from '../core/letters/letters.ts';
import type { Tile } from '../core/letters/tiles.ts';
import { isLetter } from '../core/letters/tiles.ts';
import { sample } from '../core/random.ts';
import { countTiles, KeyNumbers } from './word-index.ts';

const MOST_WORDS = 80_000;
/** Letters beyond these, in a script of thousands, share one symbol. */
const MOST_LETTERS = 120;
/** The symbols of the text: one before and after every word, one for any rare letter, and then the letters. */
const BOUNDARY = 0;
const RARE = 1;
const FIRST_LETTER = 2;
/** The contexts that are followed from one tile to the next. */
const BEAM = 64;
const UNUSUAL_SHARE = 0.002;
const BOUNDARY_SHARE = 0.13;

/** How a list's words are spelled, for guessing at a word that it does not hold. */
export class Ngrams {
  /** Every letter of the words, commonest first, and then the rest of the language's. */
  readonly alphabet: readonly string[];
  readonly #symbols: ReadonlyMap<string, number>;
  readonly #start: LetterContext;
  readonly #letters: Letters;

  constructor(words: readonly string[], letters: Letters) {
    const shares = letterShares(letters);
    const { keys, counts, text } = spell(sample(words, MOST_WORDS), letters);
    const count = (key: string): number => counts.get(key) ?? 0;
    this.alphabet = keys.filter(isLetter).sort((a, b) => count(b) - count(a));
    const modelled = this.alphabet.slice(0, MOST_LETTERS);
    this.#symbols = new Map(modelled.map((key, i) => [key, FIRST_LETTER + i]));
    this.#letters = letters;

    const usual = modelled.map((key) => shares.get(key) ?? UNUSUAL_SHARE);
    const prior = Float32Array.of(BOUNDARY_SHARE, UNUSUAL_SHARE, ...usual);
    const symbols = keys.map((key) => this.#symbolOf(key));
    const encoded = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) encoded[i] = symbols[text[i] as number] as number;
    const places = new Int32Array(text.length - 1).map((_, i) => i + 1);
    this.#start = new LetterContext({ text: encoded, odds: prior }, places, []).after(BOUNDARY);
  }

  /** For each untried letter, the chance that one of the word's hidden tiles holds it. */
  chances(tiles: readonly Tile[], tried: ReadonlySet<string>): Map<string, number> {
    const chances = new Map<string, number>();
    for (const odds of this.tileOdds(tiles, tried)) {
      for (const [key, chance] of odds) chances.set(key, eitherChance(chances.get(key) ?? 0, chance));
    }
    return chances;
  }

  /** For each hidden tile in turn, the odds of each untried letter given the tiles on both sides (forward-backward). */
  tileOdds(tiles: readonly Tile[], tried: ReadonlySet<string>): Map<string, number>[] {
    const untried = [...this.#symbols].filter(([key]) => !tried.has(key));
    const hidden = untried.map(([, symbol]) => symbol);
    const choices = tiles.map((tile) => (tile === null ? hidden : [this.#symbolOf(this.#letters.key(tile))]));

    let reached = new Map([[this.#start, 1]]);
    const layers = [...choices, [BOUNDARY]].map((symbols) => {
      const before = reached;
      reached = new Map();
      for (const [from, weight] of before) {
        for (const symbol of symbols) {
          const to = from.after(symbol);
          reached.set(to, (reached.get(to) ?? 0) + weight * (from.odds[symbol] as number));
        }
      }
      reached = likeliest(reached);
      return { before, symbols };
    });

    const tileOdds: Map<string, number>[] = [];
    let onward = new Map([...reached.keys()].map((context) => [context, 1]));
    for (const [place, { before, symbols }] of [...layers.entries()].reverse()) {
      const earlier = new Map<LetterContext, number>();
      const weights = new Float64Array(FIRST_LETTER + this.#symbols.size);
      for (const [from, weight] of before) {
        for (const symbol of symbols) {
          const rest = (from.odds[symbol] as number) * (onward.get(from.after(symbol)) ?? 0);
          if (rest === 0) continue;
          earlier.set(from, (earlier.get(from) ?? 0) + rest);
          weights[symbol] = (weights[symbol] as number) + weight * rest;
        }
      }
      onward = likeliest(earlier);
      if (tiles[place] !== null) continue;
      const total = weights.reduce((sum, weight) => sum + weight) || 1;
      tileOdds.unshift(new Map(untried.map(([key, symbol]) => [key, (weights[symbol] as number) / total])));
    }
    return tileOdds;
  }

  #symbolOf(key: string): number {
    return this.#symbols.get(key) ?? (isLetter(key) ? RARE : BOUNDARY);
  }
}

/** The chance of at least one of two independent events. */
export function eitherChance(a: number, b: number): number {
  return Math.min(1, a + b * (1 - a));
}

/** The heaviest contexts, scaled so that a long word does not sink to zero. */
function likeliest(weights: ReadonlyMap<LetterContext, number>): Map<LetterContext, number> {
  const kept = [...weights].sort((a, b) => b[1] - a[1]).slice(0, BEAM);
  const top = kept[0]?.[1] || 1;
  return new Map(kept.map(([context, weight]) => [context, weight / top]));
}

/** The words as one text of places in `keys`, with a blank around each word. A cluster counts as its first key. */
function spell(words: readonly string[], letters: Letters) {
  const numbers = new KeyNumbers({ ...letters, keys: (tile) => [letters.key(tile)] });
  const room = words.reduce((sum, word) => sum + countTiles(word, letters) + 1, 1);
  const text = new Int32Array(room).fill(numbers.add(' '));
  let end = 1;
  for (const word of words) end = numbers.write(word, text, end) + 1;
  const totals = new Int32Array(numbers.keys.length);
  for (let i = 0; i < end; i++) (totals[text[i] as number] as number)++;
  const counts = new Map(numbers.keys.map((key, place) => [key, totals[place] as number]));
  return { keys: numbers.keys, counts, text: text.subarray(0, end) };
}

/** Four letters of context and the letter that follows make a 5-gram. */
const LONGEST = 4;
/** How far a context's own counts give way to the shorter context's, for each kind of letter seen after it. */
const SMOOTHING = 4;

/**
 * The last few letters of a word so far, and the odds of the next one (Witten-Bell interpolation).
 * A context counts its own places in the text when first reached, so there is no training pass to wait for.
 */
class LetterContext {
  readonly odds: Float32Array;
  /** Words with a boundary around each. */
  readonly text: Uint8Array;
  readonly #root: LetterContext;
  /** The nearest symbol first. */
  readonly #history: readonly number[];
  /** Where the text has a symbol after this context. Longer contexts hold parts of the same array. */
  readonly #places: Int32Array;
  readonly #longer: (LetterContext | undefined)[] = [];
  readonly #next: (LetterContext | undefined)[] = [];
  #starts: Int32Array | undefined;

  /** `shorter` is the context without its furthest symbol, or for the empty one, the text and the prior odds. */
  constructor(
    shorter: LetterContext | { text: Uint8Array; odds: Float32Array },
    places: Int32Array,
    history: number[],
  ) {
    const { text, odds } = shorter;
    this.text = text;
    this.#places = places;
    this.#history = history;
    this.#root = shorter instanceof LetterContext ? shorter.#root : this;
    const counts = new Float32Array(odds.length);
    let kinds = 0;
    for (let i = 0; i < places.length; i++) {
      const symbol = text[places[i] as number] as number;
      if (counts[symbol] === 0) kinds++;
      counts[symbol] = (counts[symbol] as number) + 1;
    }
    const borrowed = SMOOTHING * Math.max(kinds, 1);
    for (let symbol = 0; symbol < counts.length; symbol++) {
      counts[symbol] = ((counts[symbol] as number) + borrowed * (odds[symbol] as number)) / (places.length + borrowed);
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
    this.#longer[symbol] ??= new LetterContext(this, places, [...this.#history, symbol]);
    return this.#longer[symbol];
  }

  /** Sorts the places by the symbol before the context, and says where each symbol's run starts. */
  #sortPlaces(): Int32Array {
    const { text } = this;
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
