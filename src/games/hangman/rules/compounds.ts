// A compound is typed as one letter and lies on several tiles: a digraph, a ligature or a Korean syllable.

import { type Letters, lettersFor } from '../../../core/letters/letters.ts';
import { isRepeat } from './board.ts';
import type { Guess, HangmanState } from './types.ts';

export function isCompound({ type, text }: Guess, letters: Letters): boolean {
  return letters.isDigraph(text) || (type === 'letter' && letters.tiles(text).length > 1);
}

export function holdsCompound(answer: string, compound: string, { tiles, key }: Letters): boolean {
  const keysOf = (text: string): string => tiles(text).map(key).join('');
  return keysOf(answer).includes(keysOf(compound));
}

/**
 * The guesses that a compound comes to: its letters that are still to guess, if the answer holds it. Otherwise a
 * digraph comes to none, since it is a letter to the player and has no tile, and a syllable is a miss.
 */
export function guessesIn({ text }: Guess, { setup, entries, turns }: HangmanState): Guess[] {
  const letters = lettersFor(setup);
  const guessOf = (letter: string): Guess => ({ type: 'letter', text: letter });
  if (!entries.every(({ answer }) => holdsCompound(answer, text, letters))) {
    return letters.isDigraph(text) ? [] : [guessOf(text)];
  }
  const keys = new Set(letters.tiles(text).filter(letters.isLetter).map(letters.key));
  return [...keys].map(guessOf).filter((guess) => !isRepeat(turns, guess, setup));
}
