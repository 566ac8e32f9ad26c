import type { Entry } from '../../core/game.ts';
import type { RoundReport } from '../../core/match.ts';
import { wordResult } from '../hangman/word-result.ts';
import type { RaceState } from './types.ts';
import { boardView } from './view.ts';

/** A racer who came too late for the word, or was removed while still guessing it, has no result. */
export function raceReport({ setup, round, racers }: RaceState): RoundReport {
  const { answer } = setup.entries[round] as Entry;
  const results = racers.flatMap(({ name, board, status, stopReason }, seat) => {
    const hasEnded = status === 'stopped' ? stopReason !== 'late' : boardView(board).status !== 'playing';
    // A clue that everyone was shown is no help.
    const word = { ...boardView(board), ...(setup.showsClues && { usedClue: false }) };
    return hasEnded ? { seat, ...wordResult(name, answer, word) } : [];
  });
  return { round, results };
}
