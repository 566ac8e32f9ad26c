import { primaryLanguage } from '../core/letters/languages.ts';
import { type LetterOptions, type Letters, lettersFor } from '../core/letters/letters.ts';
import { boardText, isLetter } from '../core/letters/tiles.ts';
import type { Dictionary, Pairs, Tiers } from '../lists/dictionary.ts';
import { Ngrams } from './ngrams.ts';
import { openSlots, type Position, plainText, type Slot, triedIn } from './position.ts';
import { countTiles, type Fit, WordIndex } from './word-index.ts';

/** Distinct entries as `plainText` gives them, asked for only when a board needs them. */
interface LexiconWords extends Pick<Dictionary, 'ofLength' | 'everyday'> {
  /** What can follow an apostrophe without being a word. */
  readonly endings?: Tiers | undefined;
  readonly pairs?: Pairs | undefined;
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
  readonly #indexes: WordIndex[] = [];
  readonly #endings: WordIndex[] = [];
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
    const { length } = slot.tiles;
    this.#indexes[length] ??= new WordIndex(length, this.#source.ofLength(length), this.letters);
    return this.#indexes[length].fit(slot, tried);
  }

  /** The endings of contractions that fit a slot. */
  fitEnding(slot: Slot, tried: ReadonlySet<string>): Fit {
    const { length } = slot.tiles;
    const tiers = (this.#source.endings ?? []).map((tier) => tier.filter((ending) => ending.length === length));
    this.#endings[length] ??= new WordIndex(length, tiers, this.letters);
    return this.#endings[length].fit(slot, tried);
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
  const listed = listSource(wordsIn(answers, letters), letters);
  if (!dictionary) return new Lexicon(listed, options);

  const source: LexiconWords = {
    // An answer is taken to be only as common as the dictionary says, since a player does not know the list.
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
function listSource(entries: ReadonlySet<string>, letters: Letters): LexiconWords {
  const byLength: string[][] = [];
  for (const entry of entries) {
    const length = countTiles(entry, letters);
    byLength[length] ??= [];
    byLength[length].push(entry);
  }
  return { ofLength: (length) => [byLength[length] ?? []], everyday: () => [...entries] };
}

export function wordsIn(answers: Iterable<string>, letters: Letters): Set<string> {
  const words = new Set<string>();
  for (const answer of answers) for (const word of wordsOf(plainText(answer, letters), letters)) words.add(word);
  return words;
}

function wordsOf(text: string, { tiles }: Letters): string[] {
  if (/^[a-z]+$/.test(text)) return [text];
  const spaced = tiles(text).map((tile) => (isLetter(tile) ? tile : ' '));
  return boardText(spaced).split(' ').filter(Boolean);
}

/** A list of words or phrases that a board is matched against, with no dictionary behind it. */
export class ListLexicon {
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
  read(position: Position): { lexicon: Lexicon; slots: Slot[] } {
    const { tiles } = position;
    const whole: Slot = { start: 0, tiles, followsApostrophe: false };
    const slots = openSlots(tiles);
    const isOneWord = slots[0]?.tiles.length === tiles.length;
    if (isOneWord || this.#wholeEntries.fit(whole, triedIn(position, this.letters)).words.length > 0) {
      return { lexicon: this.#wholeEntries, slots: [whole] };
    }
    this.#singleWords ??= createLexicon({ answers: this.#entries, options: this.#options });
    return { lexicon: this.#singleWords, slots };
  }
}
