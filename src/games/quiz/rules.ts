import type { Entry, Game } from '../../core/game.ts';
import type { RoundReport } from '../../core/match.ts';
import { entryOf } from '../hangman/rules/board.ts';
import { hangman } from '../hangman/rules/game.ts';
import { type Spelling, spellingOf } from '../hangman/rules/recall.ts';
import { type SeriesTypes, series } from '../hangman/rules/series.ts';
import type { BoardRules, HangmanView } from '../hangman/rules/types.ts';
import { wordResult } from '../hangman/word-result.ts';

/** What is written at the top of a quiz. No rule depends on it. */
export interface QuizSheet {
  readonly title: string;
  readonly name?: string | undefined;
  /** The file that gets a row for each word. */
  readonly report?: string | undefined;
  /** Whether these are the words that an earlier quiz missed. */
  readonly isRetry?: boolean | undefined;
}

export interface QuizSetup extends BoardRules {
  readonly entries: readonly Entry[];
  readonly limit: number;
  readonly sheet: QuizSheet;
  /** Each word is asked by recall. */
  readonly isSpelling?: boolean | undefined;
  readonly isGentle?: boolean | undefined;
}

/** How one word of a quiz ended. */
export interface Mark extends Pick<HangmanView, 'status' | 'mistakes' | 'hintsUsed'> {
  readonly entry: Entry;
  readonly spelling: Spelling;
  /** The first try in a spelling test, or a win with a wrong accent. */
  readonly typed?: string | undefined;
}

export type QuizTypes = SeriesTypes<QuizSetup, Mark, { readonly length: number; readonly sheet: QuizSheet }>;
export type QuizView = QuizTypes['view'];

/** Each word of a list once, with its clue shown and lives of its own. */
export const quiz: Game<QuizTypes> = series({
  startWord({ entries, sheet: _, isSpelling: __, ...board }, marks) {
    const entry = entries[marks.length] as Entry;
    return { ...hangman.start({ ...board, entries: [entry] }), usedClue: entry.clue !== '' };
  },
  isRecall: ({ isSpelling = false }) => isSpelling,
  outcome(ending, { recall }) {
    const { status, mistakes, hintsUsed } = ending;
    const spelling = spellingOf(ending);
    const typed = recall || spelling === 'accents' ? ending.turns.at(-1)?.text : undefined;
    return { entry: entryOf(ending), status, mistakes, hintsUsed, spelling, typed };
  },
  isOver: ({ setup, outcomes }) => outcomes.length === setup.entries.length,
  view: ({ setup }) => ({ length: setup.entries.length, sheet: setup.sheet }),
});

export function missedEntries({ outcomes }: QuizView): Entry[] {
  return outcomes.filter(({ status }) => status === 'lost').map(({ entry }) => entry);
}

export function quizReport({ setup: { sheet }, word, recall, place }: QuizTypes['state']): RoundReport {
  // The clue is part of the question, so it is no help.
  const board = { ...hangman.view(word, 0), usedClue: false };
  if (board.answer === null) return { file: sheet.report, round: place, results: [] };
  // A word that counts despite its accents or marks is a misspelling all the same.
  const slip = recall && spellingOf(board) !== 'right' && { mistakes: 1, typed: board.turns[0]?.text ?? '' };
  const result = { seat: 0, ...wordResult(sheet.name ?? '', board.answer, board), ...slip };
  return { file: sheet.report, round: place, results: [result] };
}
