import type { Warning } from '../../../core/draft.ts';
import { isCluster } from '../../../core/letters/clusters.ts';
import { graphemes } from '../../../core/letters/graphemes.ts';
import { type Letters, lettersFor } from '../../../core/letters/letters.ts';
import { hasOtherScript } from '../../../core/letters/scripts.ts';
import { withAndAsShown } from '../../../core/letters/spelling.ts';
import type { Tile } from '../../../core/letters/tiles.ts';
import { countLetters, isRepeat } from './board.ts';
import type { Guess, HangmanView } from './types.ts';

export type Slip = 'empty' | 'no-letter' | 'accent' | 'other-script' | 'repeat';

/** What a player's typing amounts to. A slip costs nothing; a guess sent despite its warning costs as any other. */
export type TypedGuess =
  { readonly slip: Slip } | { readonly slip?: undefined; readonly guess: Guess; readonly warning?: Warning };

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
