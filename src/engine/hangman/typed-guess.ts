import { graphemes } from '../graphemes.ts';
import type { Warning } from '../held-move.ts';
import { type Letters, lettersFor } from '../letters.ts';
import type { Tile } from '../tiles.ts';
import { isCluster } from '../writing/clusters.ts';
import { hasOtherScript } from '../writing/scripts.ts';
import { countLetters } from './board.ts';
import { isRepeat } from './turns.ts';
import type { Guess, HangmanView } from './types.ts';

export type Slip = 'empty' | 'no-letter' | 'accent' | 'other-script' | 'digraph' | 'syllable';

/** What a player's typing amounts to. A slip costs nothing; a guess sent despite its warning costs as any other. */
export type TypedGuess =
  { readonly slip: Slip } | { readonly slip?: undefined; readonly guess: Guess; readonly warning?: Warning };

export function readGuess(typed: string, board: HangmanView): TypedGuess {
  const text = typed.trim();
  if (text === '') return { slip: 'empty' };
  const letters = lettersFor(board);
  const tiles = letters.tiles(text).filter(letters.isLetter);
  const [first] = tiles;
  if (first === undefined) return { slip: isAccent(text) ? 'accent' : 'no-letter' };
  if (hasOtherScript(tiles.join(''), board.scripts)) return { slip: 'other-script' };
  if (letters.isDigraph(text)) return { slip: 'digraph' };

  // One letter with a stray symbol beside it is still one letter.
  const isOneLetter = tiles.length === 1 && !isWholeCluster(first, board.tiles, letters);
  const guess: Guess = isOneLetter ? { type: 'letter', text: first } : { type: 'word', text };
  if (isRepeat(board.turns, guess, board)) return { guess, warning: { type: 'repeat' } };
  const warning = isOneLetter ? undefined : lengthWarning(text, board.tiles, letters);
  // A Korean keyboard joins jamo as they are typed.
  if (warning && graphemes(text).length === 1) return { slip: 'syllable' };
  return warning ? { guess, warning } : { guess };
}

/** What a dead key leaves when no letter follows it. */
function isAccent(text: string): boolean {
  return /^[\p{M}^`~¨¯´¸\u02c6-\u02df]+$/u.test(text);
}

/** On a board of one tile, a cluster with its signs is a guess at the word, and the signs count. */
export function isWholeCluster(tile: string, board: readonly Tile[], { key }: Letters): boolean {
  return isCluster(tile) && tile !== key(tile) && countLetters(board) === 1;
}

/** For a board whose hidden tiles are all letters. */
export function lengthWarning(text: string, tiles: readonly Tile[], letters: Letters): Warning | undefined {
  const [typed, needed] = [countLetters(letters.tiles(text)), countLetters(tiles)];
  const couldBeSharpS = letters.language.own.includes('ß') ? (text.match(/ss/gi)?.length ?? 0) : 0;
  return needed <= typed && needed >= typed - couldBeSharpS ? undefined : { type: 'length', typed, needed };
}
