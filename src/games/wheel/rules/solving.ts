import { lettersFor } from '../../../core/letters/letters.ts';
import { withAndAsShown } from '../../../core/letters/spelling.ts';
import { boardText, countHidden, type Tile } from '../../../core/letters/tiles.ts';
import type { WheelView } from './types.ts';

export interface Solving {
  /** The board with the typed letters in its blanks. */
  readonly tiles: readonly Tile[];
  /** The blank that the next letter goes to. */
  readonly cursor: number | undefined;
  /** The solution that Enter sends. */
  readonly text: string;
  /** How many blanks are still empty, when it is only the blanks that are being typed. */
  readonly missing: number;
}

type Puzzle = Pick<WheelView, 'tiles' | 'called' | 'lang' | 'accents'>;

/** Reads a draft as the letters of the blanks alone, unless it shows itself to be the whole phrase. */
export function readSolving(written: string, puzzle: Puzzle): Solving {
  const draft = withAndAsShown(written, puzzle.tiles, puzzle.lang);
  const letters = lettersFor(puzzle);
  const folded = lettersFor({ lang: puzzle.lang, accents: 'fold' });
  const typed = letters.tiles(draft).filter(letters.isLetter);
  const places = puzzle.tiles.flatMap((tile, i) => (tile === null || letters.isLetter(tile) ? i : []));
  const blanks = places.filter((place) => puzzle.tiles[place] === null);

  const overShown = typed.flatMap((letter, i) => {
    const shown = puzzle.tiles[places[i] ?? -1];
    return shown ? folded.key(shown) === folded.key(letter) : [];
  });
  const followsBoard = overShown.length > 0 && !overShown.includes(false);
  // A called letter that is on the board is in no blank.
  const shownKeys = new Set(puzzle.tiles.map((tile) => tile && letters.key(tile)));
  const isTurned = (letter: string): boolean =>
    puzzle.called.includes(letters.key(letter)) && shownKeys.has(letters.key(letter));
  const isWhole =
    typed.length > blanks.length || typed.some(isTurned) || (followsBoard && typed.length < blanks.length);

  const order = isWhole ? places : blanks;
  const tiles = puzzle.tiles.map((tile, i) => tile ?? typed[order.indexOf(i)] ?? null);
  const missing = isWhole ? 0 : countHidden(tiles);
  const isComposed = !isWhole && missing === 0 && blanks.length < places.length;
  const cursor = tiles.indexOf(null);
  return {
    tiles,
    cursor: cursor < 0 ? undefined : cursor,
    text: isComposed ? boardText(tiles) : draft.trim(),
    missing,
  };
}
