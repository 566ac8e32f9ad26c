import { isLetter } from './graphemes.ts';
import type { Tile } from './tiles.ts';

export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIGIT = /^[\d\u0660-\u0669\u06f0-\u06f9]/;
const BRACKETS = '()[]{}<>«»‹›';

/** The direction of most of a text's letters. */
export function directionOf(text: string): Direction {
  if (!RIGHT_TO_LEFT.test(text)) return 'ltr';
  const letters = [...text].filter(isLetter);
  return 2 * letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length ? 'rtl' : 'ltr';
}

/**
 * The places of one row's tiles as they are drawn, from the left. Whole tiles move, so points stay on their letters.
 * On a right-to-left row, a number or a finished word of another script still reads from the left.
 */
export function visualOrder(row: readonly Tile[], direction: Direction): number[] {
  const places = [...row.keys()];
  if (direction === 'ltr') return places;
  const kinds = row.map(kindOf).join('');
  // The second choice passes over an unfinished word.
  for (const { index, 1: run = '' } of kinds.matchAll(/(L+(?![_L])(?:[ .]+L+(?![_L]))*|9+(?:\.9+)*)|[_L]+/g)) {
    places.splice(index, run.length, ...places.slice(index, index + run.length).reverse());
  }
  return places.reverse();
}

/** One character a tile: hidden, Right-to-left letter, Left-to-right letter, digit, space or other mark. */
function kindOf(tile: Tile): string {
  if (tile === null) return '_';
  if (isLetter(tile)) return RIGHT_TO_LEFT.test(tile) ? 'R' : 'L';
  return DIGIT.test(tile) ? '9' : tile === ' ' ? ' ' : '.';
}

/** A tile as it is drawn: brackets face the other way on a right-to-left board. */
export function facing(tile: string, direction: Direction): string {
  const place = direction === 'rtl' && tile.length === 1 ? BRACKETS.indexOf(tile) : -1;
  return place < 0 ? tile : BRACKETS.charAt(place ^ 1);
}
