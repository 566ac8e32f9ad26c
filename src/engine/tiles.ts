import { graphemes } from './graphemes.ts';

/** One place on a board: the grapheme it shows, or null while it is hidden. */
export type Tile = string | null;

export const HIDDEN = '_';

export function boardText(tiles: readonly Tile[]): string {
  return tiles.map((tile) => tile ?? HIDDEN).join('');
}

export function boardTiles(text: string): Tile[] {
  return graphemes(text).map((grapheme) => (grapheme === HIDDEN ? null : grapheme));
}

export function countHidden(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile === null).length;
}
