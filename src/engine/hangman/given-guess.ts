import { lettersFor } from '../letters.ts';
import { isRepeat } from './turns.ts';
import { isWholeCluster } from './typed-guess.ts';
import type { Guess, HangmanState } from './types.ts';

/**
 * The guesses that a program's guess comes to, where no prompt can explain a slip. A digraph or a Korean syllable
 * that the answer holds is played letter by letter. A digraph that it does not hold is no guess at all.
 */
export function guessesIn({ type, text }: Guess, { setup, entries, tiles, turns }: HangmanState): Guess[] {
  const letters = lettersFor(setup);
  const typed = letters.tiles(text);
  const isDigraph = letters.isDigraph(text);
  const word: Guess = { type: 'word', text };
  if (type === 'word' && !isDigraph) return [word];
  if (typed.length === 1) return [isWholeCluster(text, tiles, letters) ? word : { type, text: typed.join('') }];

  const keysOf = (some: readonly string[]): string => some.map(letters.key).join('');
  const isHeld = entries.every(({ answer }) => keysOf(letters.tiles(answer)).includes(keysOf(typed)));
  const parts = [...new Set(typed.filter(letters.isLetter).map(letters.key))].map(
    (key): Guess => ({ type: 'letter', text: key }),
  );
  const fresh = isHeld ? parts.filter((part) => !isRepeat(turns, part, setup)) : [];
  return fresh.length > 0 || isDigraph ? fresh : [word];
}
