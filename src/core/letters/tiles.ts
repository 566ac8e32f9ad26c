import { toJamo, toSyllables } from './hangul.ts';

// Latin, Greek, Cyrillic, punctuation and box drawing: nothing here joins the character beside it.
// biome-ignore lint/suspicious/noControlCharactersInRegex: whole frames are tested too, colour codes and all
const NEVER_JOINS = /^[\n\x1b -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u205f\u2190-\u27bf]*$/;

// Unicode files these under letters; players do not: ordinal signs, spacing accents and modifiers (ˆ, ʼ, ᵃ), the
// Arabic stretching stroke, and symbols such as ℹ.
const SIGN =
  /^[ªº\u02b0-\u02ff\u0374\u037a\u0559\u0640\u1d2c-\u1d6a\u1d78\u1d9b-\u1dbf\u2071-\u2184\u2e2f\ua717-\ua71f\ua788]/;

let segmenter: Intl.Segmenter | undefined;

/** Creating a segmenter costs a visible part of start-up, so most games never do. */
export function unicodeSegments(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return segmenter.segment(text);
}

export function isOneUnitPerGrapheme(text: string): boolean {
  return NEVER_JOINS.test(text);
}

/** The characters a reader sees, in NFC. */
export function graphemes(text: string): string[] {
  const composed = text.normalize('NFC');
  if (isOneUnitPerGrapheme(composed)) return composed.split('');
  return Array.from(unicodeSegments(composed), ({ segment }) => segment);
}

export function isLetter(grapheme: string): boolean {
  const code = grapheme.charCodeAt(0);
  if (code < 0x80) return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
  return !SIGN.test(grapheme) && /^\p{L}/u.test(grapheme);
}

// In the scripts of South and South-East Asia a tile is a cluster: consonants with their vowel signs and tones.

const CLUSTER_SCRIPT =
  /^[\u0780-\u07bf\u0900-\u109f\u1780-\u17ff\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff\u{11000}-\u{11fff}]/u;
/** The dot that marks a borrowed sound. Writers often leave it out. */
const NUKTA = /[\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc]/g;
/** Thai and Lao am are vowel signs, though Unicode files them under letters. */
const AM = /[\u0e33\u0eb3]/;
/** Tibetan writes the lower consonants of a stack as marks, this far from their letters. */
const SUBJOINED = { marks: /[\u0f90-\u0fb8]/g, offset: 0x50 };

export function isCluster(tile: string): boolean {
  return tile >= '\u0780' && CLUSTER_SCRIPT.test(tile);
}

export function withoutNukta(cluster: string): string {
  return cluster.normalize('NFD').replace(NUKTA, '').normalize('NFC');
}

/** The letters of a cluster without their signs: स and त for स्ते. Each of them reveals it. */
export function clusterLetters(cluster: string): string[] {
  const [first = cluster, ...rest] = withoutNukta(cluster).replace(SUBJOINED.marks, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) - SUBJOINED.offset),
  );
  return [...new Set([first, ...rest.filter((character) => isLetter(character) && !AM.test(character))])];
}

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

/** The places of each word's tiles. */
export function wordPlaces(tiles: readonly Tile[]): number[][] {
  const words: number[][] = [[]];
  for (const [place, tile] of tiles.entries()) {
    if (tile === ' ') words.push([]);
    else words.at(-1)?.push(place);
  }
  return words.filter((word) => word.length > 0);
}

export function countHidden(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile === null).length;
}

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
