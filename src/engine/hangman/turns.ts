import { isSameSpelling, type LetterOptions, lettersFor } from '../letters.ts';
import type { Guess, Turn } from './types.ts';

export function isRepeat(turns: readonly Turn[], guess: Guess, options: LetterOptions): boolean {
  const letters = lettersFor(options);
  return turns.some(
    ({ type, text }) =>
      type === guess.type &&
      (type === 'letter' ? text === letters.key(guess.text) : isSameSpelling(guess.text, text, letters)),
  );
}

/** The distinct letters, or words, that were guessed and are not the answer's. */
export function missed(turns: readonly Turn[], type: Guess['type']): string[] {
  return turns.filter((turn) => turn.type === type && turn.outcome === 'miss').map((turn) => turn.text);
}
