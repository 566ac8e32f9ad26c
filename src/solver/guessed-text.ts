import { graphemes, isLetter } from '../engine/graphemes.ts';
import type { Letters } from '../engine/letters.ts';
import type { Tile } from '../engine/tiles.ts';
import type { Fit } from './lexicon.ts';

/** Which of a slot's fitting words a guess at the whole board names. None, if the guess contradicts the board. */
export function wordsNamedBy(guess: string, tiles: readonly Tile[], fit: Fit, letters: Letters): number[] {
  const typed = graphemes(guess).filter(isLetter).map(letters.key);
  let next = 0;
  const laid = tiles.map((tile) => (tile === null || isLetter(tile) ? typed[next++] : tile));
  const agrees = tiles.every((tile, place) => tile === null || !isLetter(tile) || letters.key(tile) === laid[place]);
  if (next !== typed.length || !agrees) return [];
  const { slot, shelf, words } = fit;
  const keyAt = (word: number, place: number) => shelf.keys[shelf.codes[word * shelf.length + place] as number];
  return words.filter((word) => slot.tiles.every((_, place) => keyAt(word, place) === laid[slot.start + place]));
}
