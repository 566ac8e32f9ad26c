import type { Fit, Lexicon } from './lexicon.ts';
import { winningLetter } from './lookahead.ts';
import { eitherChance } from './ngrams.ts';

export interface Alternative {
  readonly letter: string;
  /** How many of the fitting words hold the letter. */
  readonly words: number;
  /** The chance of a hit, from 0 to 1. */
  readonly chance: number;
}

export interface Suggestion {
  /** The letter to guess, or null when nothing is hidden or no letter is left. */
  readonly letter: string | null;
  /** How many listed words fit. A phrase that is read word by word adds up its unfinished words. */
  readonly candidates: number;
  /** The letters worth guessing: the chosen one, then the rest from the likeliest down. */
  readonly alternatives: readonly Alternative[];
}

interface Tally extends Alternative {
  readonly weight: number;
}

/**
 * A word of the board's category counts as this many more. That is little among the thousands of words that fit an
 * empty board, and decides between a handful, much as it does for a player.
 */
const FAVOUR = 25;

/** The chance that the answer is among so many of the fitting words, of which so many are in the category. */
export function shareOf({ words, favoured = [] }: Fit, some: number, someFavoured: number): number {
  return (some + FAVOUR * someFavoured) / Math.max(words.length + FAVOUR * favoured.length, 1);
}

/** Ranks the untried letters for a board, given what fits each of its unfinished words. */
export function rank(
  lexicon: Lexicon,
  fits: readonly Fit[],
  tried: ReadonlySet<string>,
  mistakesLeft: number,
): Suggestion {
  const tallies = new Map<string, Tally>();
  for (const part of fits.flatMap((fit) => talliesOf(lexicon, fit, tried))) {
    const { letter } = part;
    const { words = 0, weight = 0, chance = 0 } = tallies.get(letter) ?? {};
    tallies.set(letter, {
      letter,
      words: words + part.words,
      weight: weight + part.weight,
      chance: eitherChance(chance, part.chance),
    });
  }
  const ranked = [...tallies.values()].sort((a, b) => b.chance - a.chance || b.weight - a.weight);
  const letters = ranked.map(({ letter }) => letter);
  const candidates = fits.reduce((sum, { words }) => sum + words.length, 0);

  const [only] = fits;
  // Playing out takes each tile to have one key, and each word to be as likely as another.
  const canLookAhead = only && fits.length === 1 && candidates > 0 && !only.index.hasClusters && !only.favoured?.length;
  const letter = (canLookAhead ? winningLetter(only, letters, mistakesLeft) : letters[0]) ?? null;
  const alternatives = ranked
    .sort((a, b) => Number(b.letter === letter) - Number(a.letter === letter))
    .map(({ letter, words, chance }) => ({ letter, words, chance }));
  return { letter, candidates, alternatives };
}

function talliesOf(lexicon: Lexicon, fit: Fit, tried: ReadonlySet<string>): Tally[] {
  const { slot, index, words, favoured = [] } = fit;
  if (words.length > 0) {
    const inCategory = index.holders(favoured, slot.tiles, tried);
    return [...index.holders(words, slot.tiles, tried)].map(([letter, held]) => ({
      letter,
      words: held.words,
      weight: held.weight,
      chance: shareOf(fit, held.words, inCategory.get(letter)?.words ?? 0),
    }));
  }
  const chances = lexicon.ngrams.chances(slot.tiles, tried);
  return lexicon.ngrams.alphabet
    .filter((letter) => !tried.has(letter))
    .map((letter) => ({ letter, words: 0, weight: 0, chance: chances.get(letter) ?? 0 }));
}
