import type { Entry } from '../entry.ts';
import type { SeriesTypes } from '../hangman/series.ts';
import type { BoardRules, HangmanView } from '../hangman/types.ts';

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
}

/** How one word of a quiz ended. */
export interface Mark extends Pick<HangmanView, 'status' | 'mistakes' | 'hintsUsed'> {
  readonly entry: Entry;
}

export type QuizTypes = SeriesTypes<QuizSetup, Mark, { readonly length: number; readonly sheet: QuizSheet }>;
export type QuizView = QuizTypes['view'];
