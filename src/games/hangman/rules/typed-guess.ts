import type { Warning } from '../../../core/draft.ts';
import { type Letters, lettersFor } from '../../../core/letters/letters.ts';
import { hasOtherScript } from '../../../core/letters/scripts.ts';
import { withAndAsShown } from '../../../core/letters/spelling.ts';
import { boardText, countHidden, graphemes, isCluster, type Tile } from '../../../core/letters/tiles.ts';
import type { WheelView } from '../../wheel/rules/types.ts';
import { countLetters, isRepeat } from './board.ts';
import type { Guess, HangmanView } from './types.ts';

export type Slip = 'empty' | 'no-letter' | 'accent' | 'other-script' | 'repeat';

/** What a player's typing amounts to. A slip costs nothing; a guess sent despite its warning costs as any other. */
export type TypedGuess =
  | { readonly slip: Slip; readonly warning?: undefined }
  | { readonly slip?: undefined; readonly guess: Guess; readonly warning?: Warning };

export function readGuess(typed: string, board: HangmanView): TypedGuess {
  const text = withAndAsShown(typed.trim(), board.tiles, board.lang);
  if (text === '') return { slip: 'empty' };
  const letters = lettersFor(board);
  const tiles = letters.tiles(text).filter(letters.isLetter);
  if (tiles.length === 0) return { slip: isAccent(text) ? 'accent' : 'no-letter' };
  // An alternative may be of any length, and in another script.
  const mayBeAlternative = board.hasAlternatives && tiles.length > 1;
  if (!mayBeAlternative && hasOtherScript(tiles.join(''), board.scripts)) return { slip: 'other-script' };

  const guess = guessOf(text, board.tiles, letters);
  if (isRepeat(board.turns, guess, board))
    return board.isGentle ? { slip: 'repeat' } : { guess, warning: { type: 'repeat' } };
  const warning = guess.type === 'word' && !mayBeAlternative ? lengthWarning(text, board.tiles, letters) : undefined;
  return warning ? { guess, warning } : { guess };
}

/** One letter with a stray symbol beside it is still one letter. */
function guessOf(text: string, board: readonly Tile[], letters: Letters): Guess {
  const typed = graphemes(text).filter(letters.isLetter);
  if (letters.isDigraph(typed.join(''))) return { type: 'letter', text: typed.join('') };
  return typed.length === 1 ? characterGuess(typed.join(''), board, letters) : { type: 'word', text };
}

/** A cluster with its signs, or a syllable, that would fill the whole board is a guess at the word. */
export function characterGuess(character: string, board: readonly Tile[], letters: Letters): Guess {
  const tiles = letters.tiles(character);
  const isMoreThanALetter = tiles.length > 1 || (isCluster(character) && character !== letters.key(character));
  if (isMoreThanALetter && tiles.length === countLetters(board)) return { type: 'word', text: character };
  return { type: 'letter', text: tiles.length === 1 ? tiles.join('') : character };
}

/** What a dead key leaves when no letter follows it. */
function isAccent(text: string): boolean {
  return /^[\p{M}^`~¨¯´¸\u02c6-\u02df]+$/u.test(text);
}

/** For a board whose hidden tiles are all letters. */
export function lengthWarning(text: string, tiles: readonly Tile[], letters: Letters): Warning | undefined {
  const [typed, needed] = [countLetters(letters.tiles(text)), countLetters(tiles)];
  const couldBeSharpS = letters.language.own.includes('ß') ? (text.match(/ss/gi)?.length ?? 0) : 0;
  return needed <= typed && needed >= typed - couldBeSharpS ? undefined : { type: 'length', typed, needed };
}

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
