import type { Entry } from '../../core/entry.ts';
import type { SeriesTypes } from '../hangman/rules/series.ts';
import type { BoardRules } from '../hangman/rules/types.ts';

export interface Rung {
  readonly entry: Entry;
  /** The misses of a player who calls letters from the commonest down. */
  readonly difficulty: number;
}

/** A climb's result, as a code carries it to a friend. */
export interface ClimbTally {
  readonly score: number;
  readonly solved: number;
  readonly clean: number;
  readonly mistakes: number;
}

export interface ClimbSetup extends BoardRules {
  /** Easiest first. */
  readonly ladder: readonly Rung[];
  readonly rival?: ClimbTally | undefined;
}

/** How one word of a climb ended. */
export interface Step {
  readonly answer: string;
  readonly isWon: boolean;
  readonly isClean: boolean;
  readonly mistakes: number;
  /** The multiplier that the word was played under. */
  readonly multiplier: number;
  /** What the word paid, what an early call added, and what help took. */
  readonly earned: number;
  readonly bonus: number;
  readonly spent: number;
  /** The change in the score, which never goes below 0. */
  readonly points: number;
  readonly livesBack: number;
  /** The stock that it left for the next word. */
  readonly lives: number;
  readonly nextMultiplier: number;
}

/** What the word on the board stands to pay and to cost. */
export interface Stakes {
  readonly multiplier: number;
  readonly worth: number;
  readonly spent: number;
  /** What calling the whole word would add now. */
  readonly bonus: number;
  readonly prices: { readonly clue: number; readonly hint: number };
}

interface Standing {
  readonly tally: ClimbTally;
  readonly stakes: Stakes;
  /** How many words lead to the top. */
  readonly height: number;
  readonly rival: ClimbTally | null;
  /** Known only once the climb is over. */
  readonly ladder: readonly Rung[] | null;
}

export type ClimbTypes = SeriesTypes<ClimbSetup, Step, Standing>;
export type ClimbView = ClimbTypes['view'];
