import { isLetter } from '../core/letters/graphemes.ts';
import type { Letters } from '../core/letters/letters.ts';
import { boardText, countHidden, type Tile } from '../core/letters/tiles.ts';
import type { Fit } from './lexicon.ts';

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
