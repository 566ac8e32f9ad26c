import { isLetter } from '../core/letters/graphemes.ts';
import { primaryLanguage } from '../core/letters/languages.ts';
import { type LetterOptions, type Letters, lettersFor } from '../core/letters/letters.ts';
import { boardText } from '../core/letters/tiles.ts';
import type { Dictionary, Pairs, Tiers } from './dictionary.ts';
import { countTiles } from './key-numbers.ts';
import { Ngrams } from './ngrams.ts';
import { plainText, type Slot } from './position.ts';
import { WordIndex } from './word-index.ts';

/** Distinct entries as `plainText` gives them, asked for only when a board needs them. */
export interface LexiconWords extends Pick<Dictionary, 'ofLength' | 'everyday'> {
  /** What can follow an apostrophe without being a word. */
  readonly endings?: Tiers | undefined;
  readonly pairs?: Pairs | undefined;
}

/** The words that fit a slot, as places on a index. */
export interface Fit {
  readonly slot: Slot;
  readonly index: WordIndex;
  readonly words: readonly number[];
}

const ENGLISH_ENDINGS: Tiers = [
  ['s', 't'],
  ['m', 'll', 're'],
  ['d', 've'],
];

/** The indexed words for one set of letter rules. Each part is built on first use and kept. */
export class Lexicon {
  readonly letters: Letters;
  readonly #source: LexiconWords;
  readonly #indexes = new Map<number, WordIndex>();
  readonly #endings = new Map<number, WordIndex>();
  #ngrams: Ngrams | undefined;

  constructor(source: LexiconWords, options: LetterOptions) {
    this.letters = lettersFor(options);
    this.#source = source;
  }

  get pairs(): Pairs | undefined {
    return this.#source.pairs;
  }

  get ngrams(): Ngrams {
    this.#ngrams ??= new Ngrams(this.#source.everyday(), this.letters);
    return this.#ngrams;
  }

  fit(slot: Slot, tried: ReadonlySet<string>): Fit {
    const ending = slot.followsApostrophe ? this.fitEnding(slot, tried) : undefined;
    if (ending?.words.length) return ending;
    return this.#fitOn(this.#indexes, (length) => this.#source.ofLength(length), slot, tried);
  }

  /** The endings of contractions that fit a slot. */
  fitEnding(slot: Slot, tried: ReadonlySet<string>): Fit {
    const { endings = [] } = this.#source;
    const ofLength = (length: number): Tiers => endings.map((tier) => tier.filter((end) => end.length === length));
    return this.#fitOn(this.#endings, ofLength, slot, tried);
  }

  #fitOn(
    indexes: Map<number, WordIndex>,
    ofLength: LexiconWords['ofLength'],
    slot: Slot,
    tried: ReadonlySet<string>,
  ): Fit {
    const { length } = slot.tiles;
    const index = indexes.get(length) ?? new WordIndex(length, ofLength(length), this.letters);
    indexes.set(length, index);
    return { slot, index, words: index.fitting(slot.tiles, tried) };
  }
}

export interface LexiconSetup {
  readonly dictionary?: Dictionary | undefined;
  readonly pairs?: Pairs | undefined;
  /** A list's answers. A phrase adds its words one by one. */
  readonly answers?: Iterable<string> | undefined;
  readonly options: LetterOptions;
}

export function createLexicon({ dictionary, pairs, answers = [], options }: LexiconSetup): Lexicon {
  const letters = lettersFor(options);
  const words = new Set<string>();
  for (const answer of answers) for (const word of wordsOf(plainText(answer, letters), letters)) words.add(word);
  const listed = listSource(words, letters);
  if (!dictionary) return new Lexicon(listed, options);

  const source: LexiconWords = {
    // Answers get no better place than the dictionary gives them, or the order of a hint would give them away.
    ofLength: (length) => [
      ...dictionary.ofLength(length),
      ...listed.ofLength(length).map((tier) => tier.filter((word) => !dictionary.has(word))),
    ],
    everyday: () => dictionary.everyday().concat(listed.everyday()),
    endings: primaryLanguage(options.lang ?? 'en') === 'en' ? ENGLISH_ENDINGS : undefined,
    pairs,
  };
  return new Lexicon(source, options);
}

/** Entries that are all as likely as each other. */
export function listSource(entries: ReadonlySet<string>, letters: Letters): LexiconWords {
  const byLength: string[][] = [];
  for (const entry of entries) {
    const length = countTiles(entry, letters);
    byLength[length] ??= [];
    byLength[length].push(entry);
  }
  return { ofLength: (length) => [byLength[length] ?? []], everyday: () => [...entries] };
}

function wordsOf(text: string, { tiles }: Letters): string[] {
  if (/^[a-z]+$/.test(text)) return [text];
  const spaced = tiles(text).map((tile) => (isLetter(tile) ? tile : ' '));
  return boardText(spaced).split(' ').filter(Boolean);
}
