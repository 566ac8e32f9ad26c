import { isLetter } from '../core/letters/graphemes.ts';
import type { Letters } from '../core/letters/letters.ts';
import { boardText, countHidden, type Tile } from '../core/letters/tiles.ts';
import { createLexicon, type Fit, type Lexicon, type LexiconSetup, ListLexicon } from './lexicon.ts';
import { openSlots, type Position, type Slot, triedIn } from './position.ts';
import { rank, type Suggestion } from './ranking.ts';

export interface SlotAdvice {
  readonly pattern: string;
  /** The words that fit: those of the category, and then the commonest. */
  readonly words: readonly string[];
}

export interface Advice extends Suggestion {
  /** One for each unfinished word of the board. */
  readonly slots: readonly SlotAdvice[];
}

export function advise(lexicon: Lexicon, position: Position): Advice {
  return adviseOnSlots(lexicon, position, openSlots(position.tiles));
}

/** Advice for one question. A list without a dictionary is read as `Solver` reads it: whole phrases first. */
export function adviseOnList(setup: LexiconSetup, position: Position): Advice {
  if (setup.dictionary) return advise(createLexicon(setup), position);
  const list = new ListLexicon(setup.answers ?? [], setup.options);
  const { lexicon, slots } = list.read(position.tiles, triedIn(position, list.letters));
  return adviseOnSlots(lexicon, position, slots);
}

function adviseOnSlots(lexicon: Lexicon, position: Position, open: readonly Slot[]): Advice {
  const tried = triedIn(position, lexicon.letters);
  const fits = fitsOf(lexicon, position, open);
  const slots = fits.map(({ slot, index, words, favoured = [] }) => ({
    pattern: boardText(slot.tiles),
    words: [...new Set([...favoured, ...words])].map((word) => index.words[word] as string),
  }));
  return { ...rank(lexicon, fits, tried, Math.max(position.mistakesLeft, 0)), slots };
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
