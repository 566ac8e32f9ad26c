import type { Entry } from '../entry.ts';
import type { Game } from '../game.ts';
import { hangman } from '../hangman/game.ts';
import { series } from '../hangman/series.ts';
import { entryOf } from '../hangman/view.ts';
import type { QuizTypes, QuizView } from './types.ts';

/** Each word of a list once, with its clue shown and lives of its own. */
export const quiz: Game<QuizTypes> = series({
  startWord({ entries, sheet: _, ...board }, marks) {
    const entry = entries[marks.length] as Entry;
    return { ...hangman.start({ ...board, entries: [entry] }), usedClue: entry.clue !== '' };
  },
  outcome(ending) {
    const { status, mistakes, hintsUsed } = ending;
    return { entry: entryOf(ending), status, mistakes, hintsUsed };
  },
  isOver: ({ setup, outcomes }) => outcomes.length === setup.entries.length,
  view: ({ setup }) => ({ length: setup.entries.length, sheet: setup.sheet }),
});

export function missedEntries({ outcomes }: QuizView): Entry[] {
  return outcomes.filter(({ status }) => status === 'lost').map(({ entry }) => entry);
}
