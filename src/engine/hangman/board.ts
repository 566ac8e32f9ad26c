import { graphemes, isLetter } from '../graphemes.ts';
import type { Letters } from '../letters.ts';
import type { Tile } from '../tiles.ts';
import type { Guess } from './types.ts';

export function openingTiles(answer: string): Tile[] {
  return graphemes(answer).map((grapheme) => (isLetter(grapheme) ? null : grapheme));
}

/** The board that an answer shows after a guess. A letter guess holds its key. */
export function tilesAfter(tiles: readonly Tile[], answer: string, guess: Guess, letters: Letters): readonly Tile[] {
  if (guess.type === 'word') return letters.spells(guess.text, answer) ? graphemes(answer) : tiles;
  return graphemes(answer).map((grapheme, i) => tiles[i] ?? (letters.key(grapheme) === guess.text ? grapheme : null));
}
