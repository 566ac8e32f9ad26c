import type { LetterOptions } from '../src/core/letters/letters.ts';
import { afterGuess, hangman } from '../src/games/hangman/rules/game.ts';
import { DEFAULT_LIMIT } from '../src/games/hangman/rules/types.ts';
import type { Dictionary } from '../src/lists/dictionary.ts';
import { advise } from '../src/solver/advice.ts';
import { createLexicon } from '../src/solver/lexicon.ts';
import { positionOf } from '../src/solver/position.ts';

/**
 * Gives the solver's mistakes on a word, which are one over the limit if it loses. It knows the dictionary and no
 * list, as a list of daily words would give each of them away.
 */
export function parFinder(dictionary: Dictionary, options: LetterOptions): (answer: string) => number {
  const lexicon = createLexicon({ dictionary, options });
  // Words of one length open alike, and openings take the most thought.
  const choices = new Map<string, string | null>();
  return (answer) => {
    const entries = [{ answer, clue: '', category: '' }];
    let state = hangman.start({ ...options, entries, limit: DEFAULT_LIMIT, keyboard: [] });
    for (;;) {
      const view = hangman.view(state, 0);
      if (view.status !== 'playing') return view.mistakes;
      const position = positionOf(view);
      const name = JSON.stringify(position);
      const letter = choices.get(name) ?? advise(lexicon, position).letter;
      if (letter === null) return DEFAULT_LIMIT + 1;
      choices.set(name, letter);
      state = afterGuess(state, { type: 'letter', text: letter });
    }
  };
}
