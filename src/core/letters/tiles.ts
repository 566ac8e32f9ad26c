import { isCluster } from './clusters.ts';
import { graphemes, isLetter } from './graphemes.ts';
import { toJamo, toSyllables } from './hangul.ts';

/** One place on a board: what it shows, or null while it is hidden. */
export type Tile = string | null;

export const HIDDEN = '_';

/** Ligatures such as ĳ and ﬁ, Arabic's shaped forms, full-width Latin letters and half-width kana. */
const TYPESET = /[Ĳĳ\u01c4-\u01cc\u01f1-\u01f3\ufb00-\ufdef\ufe80-\ufefc\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f]+/g;
/** Below these, a text has no typeset forms, no Korean and no clusters. */
const BEYOND_GRAPHEMES = /[Ĳĳ\u01c4-\u01f3\u0780-\u1dff\u3000-\uffff]/;

/** Whether a text's tiles are simply its graphemes. */
export function isOneTilePerGrapheme(text: string): boolean {
  return !BEYOND_GRAPHEMES.test(text);
}

/** A text as it lies on a board: its graphemes, with ligatures taken apart and Korean in jamo. */
export function tilesOf(text: string): string[] {
  if (isOneTilePerGrapheme(text)) return graphemes(text);
  const tiles: string[] = [];
  for (const grapheme of graphemes(toJamo(text.replace(TYPESET, (forms) => forms.normalize('NFKC'))))) {
    // Unicode leaves some of Myanmar's vowel signs outside their cluster.
    const isLooseSign = isCluster(grapheme) && /^\p{M}/u.test(grapheme) && isLetter(tiles.at(-1) ?? ' ');
    tiles.push(isLooseSign ? tiles.pop() + grapheme : grapheme);
  }
  return tiles;
}

/** A board as text. A Korean word is in syllables once all of it is shown. */
export function boardText(tiles: readonly Tile[]): string {
  const text = tiles.map((tile) => tile ?? HIDDEN).join('');
  if (isOneTilePerGrapheme(text)) return text;
  return text.replace(/[_\u3131-\u3163]+/g, (word) => (word.includes(HIDDEN) ? word : toSyllables(word)));
}

export function boardTiles(text: string): Tile[] {
  return tilesOf(text).map((tile) => (tile === HIDDEN ? null : tile));
}

export function countHidden(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile === null).length;
}
