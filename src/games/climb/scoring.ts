import { countLetters } from '../hangman/rules/board.ts';
import type { HangmanView } from '../hangman/rules/types.ts';
import type { ClimbTally, Rung, Stakes, Step } from './types.ts';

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

export function stakesOf({ difficulty }: Rung, earlier: readonly Step[], word: HangmanView): Stakes {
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

export function stepOf(rung: Rung, earlier: readonly Step[], ending: HangmanView): Step {
  const { multiplier, worth, bonus, spent } = stakesOf(rung, earlier, ending);
  const { status, mistakes, hintsUsed } = ending;
  const isWon = status === 'won';
  const isClean = isWon && mistakes <= CLEAN_MISTAKES && hintsUsed === 0;
  const earned = isWon ? worth : 0;
  const { score } = tallyOf(earlier);
  const points = Math.max(0, score + earned + bonus - spent) - score;
  const livesBack = isWon ? Math.min(LIVES_BACK[isClean ? 'clean' : 'solved'], LIVES - ending.lives) : 0;
  const nextMultiplier = isClean ? Math.min(MAX_MULTIPLIER, multiplier + 1) : 1;
  const lives = ending.lives + livesBack;
  const { answer } = rung.entry;
  return {
    answer,
    isWon,
    isClean,
    mistakes,
    multiplier,
    earned,
    bonus,
    spent,
    points,
    livesBack,
    lives,
    nextMultiplier,
  };
}

export function tallyOf(steps: readonly Step[]): ClimbTally {
  const sum = (part: (step: Step) => number | boolean): number =>
    steps.reduce((total, step) => total + Number(part(step)), 0);
  return {
    score: sum((step) => step.points),
    solved: sum((step) => step.isWon),
    clean: sum((step) => step.isClean),
    mistakes: sum((step) => step.mistakes),
  };
}
