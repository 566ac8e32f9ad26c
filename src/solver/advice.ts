import type { Letters } from '../core/letters/letters.ts';
import { boardText, countHidden, isLetter, type Tile } from '../core/letters/tiles.ts';
import { createLexicon, type Lexicon, type LexiconSetup, ListLexicon } from './lexicon.ts';
import { winningLetter } from './lookahead.ts';
import { eitherChance } from './ngrams.ts';
import { openSlots, type Position, type Slot, triedIn } from './position.ts';
import type { Fit } from './word-index.ts';

export interface Advice extends Suggestion {
  /** Each unfinished word of the board, and the words that fit it: those of the category, and then the commonest. */
  readonly slots: readonly { readonly pattern: string; readonly words: readonly string[] }[];
}

export function advise(lexicon: Lexicon, position: Position, open?: readonly Slot[]): Advice {
  const fits = fitsOf(lexicon, position, open);
  const slots = fits.map(({ slot, index, words, favoured = [] }) => ({
    pattern: boardText(slot.tiles),
    words: [...new Set([...favoured, ...words])].map((word) => index.words[word] as string),
  }));
  return { ...rank(lexicon, fits, position), slots };
}

/** Advice for one question. A list without a dictionary is read as `Solver` reads it: whole phrases first. */
export function adviseOnList(setup: LexiconSetup, position: Position): Advice {
  if (setup.dictionary) return advise(createLexicon(setup), position);
  const list = new ListLexicon(setup.answers ?? [], setup.options);
  const { lexicon, slots } = list.read(position);
  return advise(lexicon, position, slots);
}

/** What fits each unfinished word of the board. */
export function fitsOf(
  lexicon: Lexicon,
  position: Position,
  slots: readonly Slot[] = openSlots(position.tiles),
): Fit[] {
  const { tiles, wrongWords, favoured } = position;
  const tried = triedIn(position, lexicon.letters);
  return slots.map((slot) => {
    const fit = lexicon.fit(slot, tried);
    // While several words are open, a wrong guess does not say which of them was wrong.
    const guesses = slots.length > 1 ? [] : wrongWords;
    const wrong = new Set(guesses.flatMap((guess) => wordsNamedBy(guess, tiles, fit, lexicon.letters)));
    const words = fit.words.filter((word) => !wrong.has(word));
    return { ...fit, words, favoured: words.filter((word) => favoured?.has(fit.index.words[word] as string)) };
  });
}

/** Which of a slot's fitting words a guess at the whole board names. None, if the guess contradicts the board. */
export function wordsNamedBy(guess: string, tiles: readonly Tile[], fit: Fit, letters: Letters): number[] {
  const keysOf = (tile: string): string => letters.keys(tile).join('');
  const typed = letters.tiles(guess).filter(isLetter).map(keysOf);
  let next = 0;
  const laid = tiles.map((tile) => (tile === null || isLetter(tile) ? typed[next++] : tile));
  const agrees = tiles.every((tile, place) => tile === null || !isLetter(tile) || keysOf(tile) === laid[place]);
  if (next !== typed.length || !agrees) return [];
  const { slot, index, words } = fit;
  const keyAt = (word: number, place: number) => index.keys[index.codes[word * index.length + place] as number];
  const named = words.filter((word) => slot.tiles.every((_, place) => keyAt(word, place) === laid[slot.start + place]));
  // Words with the same keys can still differ by vowel signs or tones.
  const spelledWith = (word: number): string =>
    boardText([...tiles.slice(0, slot.start), index.words[word] as string, ...tiles.slice(slot.start + index.length)]);
  const isOnlySlot = countHidden(slot.tiles) === countHidden(tiles);
  return isOnlySlot ? named.filter((word) => letters.spells(guess, spelledWith(word))) : named;
}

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
export function rank(lexicon: Lexicon, fits: readonly Fit[], position: Position): Suggestion {
  const tried = triedIn(position, lexicon.letters);
  const mistakesLeft = Math.max(position.mistakesLeft, 0);
  const tallies = new Map<string, Tally>();
  for (const { letter, ...part } of fits.flatMap((fit) => talliesOf(lexicon, fit, tried))) {
    const sum = tallies.get(letter) ?? { words: 0, weight: 0, chance: 0 };
    const chance = eitherChance(sum.chance, part.chance);
    tallies.set(letter, { letter, words: sum.words + part.words, weight: sum.weight + part.weight, chance });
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
      ...held,
      chance: shareOf(fit, held.words, inCategory.get(letter)?.words ?? 0),
    }));
  }
  const chances = lexicon.ngrams.chances(slot.tiles, tried);
  return lexicon.ngrams.alphabet
    .filter((letter) => !tried.has(letter))
    .map((letter) => ({ letter, words: 0, weight: 0, chance: chances.get(letter) ?? 0 }));
}
