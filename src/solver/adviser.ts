import type { Entry } from '../core/game.ts';
import { type LetterOptions, letterOptionsOf } from '../core/letters/letters.ts';
import type { BotMove, BotTurn } from '../core/match.ts';
import type { HangmanView, Hint } from '../games/hangman/rules/types.ts';
import type { WheelMove, WheelTypes } from '../games/wheel/rules/types.ts';
import type { ReviewRow } from './review.ts';

/** What an adviser knows beyond a question: the language, and the list in play. */
export interface Knowledge {
  readonly options: LetterOptions & { readonly lang: string };
  /** The keys of the list's keyboard. */
  readonly alphabet: readonly string[];
  /**
   * One answer a line: a single string crosses to another thread quickly. In an evil game, only those of its level
   * and category.
   */
  readonly answers: string;
  /** Likewise, the answers in the category that the board shows. */
  readonly inCategory?: string;
}

export type BotPlan = BotMove<WheelMove>;

/** The solver, as a game in play asks it. Questions hold only what a player can see. */
export interface Adviser {
  /** The untried letters, the best guess first. */
  rankLetters(knowledge: Knowledge, view: HangmanView): Promise<Hint[]>;
  review(knowledge: Knowledge, ending: HangmanView): Promise<ReviewRow[]>;
  botMove(knowledge: Knowledge, turn: BotTurn<WheelTypes>): Promise<BotPlan | undefined>;
}

export function knowledgeOf(view: HangmanView, entries: readonly Entry[]): Knowledge {
  const { lang = 'en', keyboard, category } = view;
  const lines = (some: readonly Entry[]): string => some.map(({ answer }) => answer).join('\n');
  const inCategory = category && lines(entries.filter((entry) => entry.category === category));
  const options = { ...letterOptionsOf(view), lang };
  return { options, alphabet: keyboard.flat(), answers: lines(entries), inCategory };
}
