import type { HangmanView } from '../engine/hangman.ts';
import type { LetterOptions } from '../engine/letters.ts';
import type { WheelMove, WheelView } from '../engine/wheel/types.ts';
import type { Level } from '../solver/levels.ts';
import type { Position } from '../solver/position.ts';
import type { Suggestion } from '../solver/ranking.ts';
import type { ReviewRow } from '../solver/review.ts';

/** What an adviser knows beyond a question: the language, and the list in play. */
export interface Knowledge {
  readonly options: LetterOptions & { readonly lang: string };
  /** The keys of the list's keyboard. */
  readonly alphabet: readonly string[];
  /** One answer a line: a single string crosses to another thread quickly. */
  readonly answers: string;
}

export interface BotQuestion {
  readonly view: WheelView;
  readonly level: Level;
  readonly seed: string;
}

/** The solver, as a game in play asks it. Questions hold only what a player can see. */
export interface Adviser {
  hint(knowledge: Knowledge, position: Position): Promise<Suggestion>;
  review(knowledge: Knowledge, views: readonly HangmanView[]): Promise<ReviewRow[]>;
  botMove(knowledge: Knowledge, question: BotQuestion): Promise<WheelMove>;
}
