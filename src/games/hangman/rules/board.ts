import { isLetter } from '../../../core/letters/graphemes.ts';
import { isSameSpelling, type LetterOptions, type Letters, lettersFor } from '../../../core/letters/letters.ts';
import type { Tile } from '../../../core/letters/tiles.ts';
import type { Guess, Turn } from './types.ts';

export function openingTiles(answer: string, letters: Letters): Tile[] {
  return letters.tiles(answer).map((tile) => (letters.isLetter(tile) ? null : tile));
}

/** The board that an answer shows after a guess. A letter guess holds its key. */
export function tilesAfter(
  tiles: readonly Tile[],
  answer: string,
  guess: Guess,
  letters: Letters,
  alternatives: readonly string[] = [],
): readonly Tile[] {
  if (guess.type === 'word')
    return [answer, ...alternatives].some((right) => letters.spells(guess.text, right)) ? letters.tiles(answer) : tiles;
  return letters.tiles(answer).map((tile, i) => tiles[i] ?? (letters.keys(tile).includes(guess.text) ? tile : null));
}

/** How many of a board's letters are shown and answer to a key. */
export function countShown(tiles: readonly Tile[], key: string, letters: Letters): number {
  return tiles.filter((tile) => tile !== null && letters.isLetter(tile) && letters.keys(tile).includes(key)).length;
}

/** For a board whose hidden tiles are all letters. */
export function countLetters(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile === null || isLetter(tile)).length;
}

export function isRepeat(turns: readonly Turn[], guess: Guess, options: LetterOptions): boolean {
  const letters = lettersFor(options);
  return turns.some(
    ({ type, text }) =>
      type === guess.type &&
      (type === 'letter' ? text === letters.key(guess.text) : isSameSpelling(guess.text, text, letters)),
  );
}

/** The distinct letters, or words, that were guessed and are not the answer's. */
export function missed(turns: readonly Turn[], type: Guess['type']): string[] {
  return turns.filter((turn) => turn.type === type && turn.outcome === 'miss').map((turn) => turn.text);
}
