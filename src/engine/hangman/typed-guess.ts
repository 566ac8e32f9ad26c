import { graphemes, isLetter } from '../graphemes.ts';
import type { Warning } from '../held-move.ts';
import { type Letters, lettersFor } from '../letters.ts';
import type { Tile } from '../tiles.ts';
import { isRepeat } from './turns.ts';
import type { Guess, HangmanView } from './types.ts';

/** What a player's typing amounts to. A slip costs nothing; a guess sent despite its warning costs as any other. */
export type TypedGuess =
  | { readonly slip: 'empty' | 'no-letter' }
  | { readonly slip?: undefined; readonly guess: Guess; readonly warning?: Warning };

export function readGuess(typed: string, board: HangmanView): TypedGuess {
  const text = typed.trim();
  if (text === '') return { slip: 'empty' };
  const letters = graphemes(text).filter(isLetter);
  const [first] = letters;
  if (first === undefined) return { slip: 'no-letter' };

  // One letter with a stray symbol beside it is still one letter.
  const guess: Guess = letters.length === 1 ? { type: 'letter', text: first } : { type: 'word', text };
  if (isRepeat(board.turns, guess, board)) return { guess, warning: { type: 'repeat' } };
  const warning = guess.type === 'word' ? lengthWarning(text, board.tiles, lettersFor(board)) : undefined;
  return warning ? { guess, warning } : { guess };
}

/** For a board whose hidden tiles are all letters. */
export function lengthWarning(text: string, tiles: readonly Tile[], { language }: Letters): Warning | undefined {
  const typed = graphemes(text).filter(isLetter).length;
  const needed = tiles.filter((tile) => tile === null || isLetter(tile)).length;
  const couldBeSharpS = language.own.includes('ß') ? (text.match(/ss/gi)?.length ?? 0) : 0;
  return needed <= typed && needed >= typed - couldBeSharpS ? undefined : { type: 'length', typed, needed };
}
