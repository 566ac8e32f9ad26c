import { boardText, type Tile } from '../engine/tiles.ts';
import { wordsNamedBy } from './guessed-text.ts';
import type { Fit, Lexicon } from './lexicon.ts';
import { openSlots, triedKeys } from './position.ts';
import { type Alternative, rank, type Suggestion } from './ranking.ts';

export type { Alternative };

/** The most words that a slot lists. */
export const LISTED_WORDS = 100;

export interface Position {
  readonly tiles: readonly Tile[];
  readonly missed: readonly string[];
  readonly wrongWords: readonly string[];
  readonly mistakesLeft: number;
}

export interface SlotAdvice {
  readonly pattern: string;
  readonly count: number;
  /** The first of the words that fit, commonest first. */
  readonly words: readonly string[];
}

export interface Advice extends Suggestion {
  /** One for each unfinished word of the board. */
  readonly slots: readonly SlotAdvice[];
}

export function advise(lexicon: Lexicon, position: Position): Advice {
  const tried = triedKeys(position.tiles, position.missed, lexicon.letters);
  const fits = fitsOf(lexicon, position);
  const slots = fits.map(({ slot, shelf, words }) => ({
    pattern: boardText(slot.tiles),
    count: words.length,
    words: words.slice(0, LISTED_WORDS).map((word) => shelf.words[word] as string),
  }));
  return { ...rank(lexicon, fits, tried, Math.max(position.mistakesLeft, 0)), slots };
}

/** What fits each unfinished word of the board. */
export function fitsOf(lexicon: Lexicon, { tiles, missed, wrongWords }: Position): Fit[] {
  const tried = triedKeys(tiles, missed, lexicon.letters);
  const fits = openSlots(tiles).map((slot) => lexicon.fit(slot, tried));
  // While several words are open, a wrong guess does not say which of them was wrong.
  if (fits.length > 1) return fits;
  return fits.map((fit) => {
    const wrong = new Set(wrongWords.flatMap((guess) => wordsNamedBy(guess, tiles, fit, lexicon.letters)));
    return { ...fit, words: fit.words.filter((word) => !wrong.has(word)) };
  });
}
