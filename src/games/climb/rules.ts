import type { Entry, Game } from '../../core/game.ts';
import { countLetters } from '../hangman/rules/board.ts';
import { hangman } from '../hangman/rules/game.ts';
import { type SeriesTypes, series } from '../hangman/rules/series.ts';
import type { BoardRules, HangmanView } from '../hangman/rules/types.ts';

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

// Saved climbs and friends' codes are scored by these numbers.

export const LIVES = 12;
/** A word is clean with at most this many mistakes and no hint. */
export const CLEAN_MISTAKES = 1;
export const LIVES_BACK = { solved: 1, clean: 4 } as const;
export const MAX_MULTIPLIER = 5;
export const MAX_DIFFICULTY = 25;
/** Every score is a multiple of this. */
export const POINT_STEP = 5;

const VALUE = { least: 60, perMiss: 20 } as const;
const PRICE_SHARES = { clue: 0.25, hint: 0.5 } as const;
/** With one tile hidden, calling the word risks no more than calling the letter. */
const LEAST_HIDDEN = 2;

function stakesOf({ difficulty }: Rung, earlier: readonly Step[], word: HangmanView): Stakes {
  const multiplier = earlier.at(-1)?.nextMultiplier ?? 1;
  const worth = (VALUE.least + VALUE.perMiss * difficulty) * multiplier;
  const prices = { clue: worth * PRICE_SHARES.clue, hint: worth * PRICE_SHARES.hint };
  const spent = (word.usedClue ? prices.clue : 0) + word.hintsUsed * prices.hint;
  const hidden = hiddenAtCall(word);
  const share = hidden < LEAST_HIDDEN ? 0 : hidden / countLetters(word.tiles);
  return { multiplier, worth, spent, prices, bonus: Math.round((worth * share) / POINT_STEP) * POINT_STEP };
}

/** The tiles that calling the word would turn, or did. */
function hiddenAtCall({ status, missing, turns }: HangmanView): number {
  const last = turns.at(-1);
  if (status === 'playing') return missing;
  return status === 'won' && last?.type === 'word' ? last.found : 0;
}

function stepOf(rung: Rung, earlier: readonly Step[], ending: HangmanView): Step {
  const { multiplier, worth, bonus, spent } = stakesOf(rung, earlier, ending);
  const { status, mistakes, hintsUsed } = ending;
  const isWon = status === 'won';
  const isClean = isWon && mistakes <= CLEAN_MISTAKES && hintsUsed === 0;
  const earned = isWon ? worth : 0;
  const { score } = tallyOf(earlier);
  const points = Math.max(0, score + earned + bonus - spent) - score;
  const livesBack = isWon ? Math.min(LIVES_BACK[isClean ? 'clean' : 'solved'], LIVES - ending.lives) : 0;
  const nextMultiplier = isClean ? Math.min(MAX_MULTIPLIER, multiplier + 1) : 1;
  const pay = { multiplier, earned, bonus, spent, points };
  const carried = { livesBack, lives: ending.lives + livesBack, nextMultiplier };
  return { answer: rung.entry.answer, isWon, isClean, mistakes, ...pay, ...carried };
}

function tallyOf(steps: readonly Step[]): ClimbTally {
  const sum = (part: (step: Step) => number | boolean): number =>
    steps.reduce((total, step) => total + Number(part(step)), 0);
  return {
    score: sum((step) => step.points),
    solved: sum((step) => step.isWon),
    clean: sum((step) => step.isClean),
    mistakes: sum((step) => step.mistakes),
  };
}

/** One stock of lives for a ladder of words. It ends at the first word lost, or at the top. */
export const climb: Game<ClimbTypes> = series({
  startWord: ({ ladder, rival: _, ...board }, steps) =>
    hangman.start({
      ...board,
      entries: [(ladder[steps.length] as Rung).entry],
      limit: (steps.at(-1)?.lives ?? LIVES) - 1,
    }),
  outcome: (ending, { setup, place, outcomes }) => stepOf(setup.ladder[place] as Rung, outcomes, ending),
  isOver,
  view(state, word) {
    const { setup, place, outcomes } = state;
    return {
      tally: tallyOf(outcomes),
      stakes: stakesOf(setup.ladder[place] as Rung, outcomes.slice(0, place), word),
      height: setup.ladder.length,
      rival: setup.rival ?? null,
      ladder: isOver(state) ? setup.ladder : null,
    };
  },
});

function isOver({ setup, outcomes }: ClimbTypes['state']): boolean {
  return outcomes.length === setup.ladder.length || outcomes.at(-1)?.isWon === false;
}
