import type { Game } from '../../core/game.ts';
import { hangman } from '../hangman/rules/game.ts';
import { series } from '../hangman/rules/series.ts';
import { LIVES, stakesOf, stepOf, tallyOf } from './scoring.ts';
import type { ClimbTypes, Rung } from './types.ts';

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
