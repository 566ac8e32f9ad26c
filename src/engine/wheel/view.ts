import { lettersFor } from '../letters.ts';
import { hiddenKeys } from './board.ts';
import { BONUS } from './constants.ts';
import { actionRefusal } from './legal.ts';
import type { BonusView, WheelAction, WheelState, WheelView } from './types.ts';

const ACTIONS: readonly WheelAction[] = ['spin', 'call', 'buy', 'solve', 'pass'];

/** Built field by field, so that neither the phrases nor the random state can reach a player. */
export function view(state: WheelState): WheelView {
  const { setup, phase, current, roundScores, wedgeIndex } = state;
  const position = { rules: setup.rules, phase, current, roundScores, remaining: remaining(state) };
  return {
    rules: setup.rules,
    phase,
    round: state.round,
    rounds: setup.rounds,
    current,
    tiles: state.tiles,
    called: state.called,
    wrongSolves: state.wrongSolves,
    scores: state.scores,
    roundScores,
    wedgeIndex,
    wedge: wedgeIndex === null ? null : (setup.wedges[wedgeIndex] ?? null),
    remaining: position.remaining,
    actions: ACTIONS.filter((action) => !actionRefusal(position, action)),
    bonus: state.round === setup.rounds ? bonusView(state) : null,
    winners: phase === 'over' ? leaders(state) : [],
  };
}

/** The round's called keys, with the bonus picks that have not turned their tiles yet. */
export function spentKeys({ called, bonus }: WheelView): string[] {
  return [...new Set([...called, ...(bonus?.picks ?? [])])];
}

export function leaders({ scores }: WheelState): number[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, seat) => (score === best ? seat : []));
}

export function remaining(state: WheelState): WheelView['remaining'] {
  if (state.setup.rules === 'classic' || state.round === state.setup.rounds) return null;
  const hidden = hiddenKeys(state);
  const vowels = hidden.filter(lettersFor(state.setup).isVowel).length;
  if (hidden.length === 0 || (vowels > 0 && vowels < hidden.length)) return null;
  return vowels > 0 ? 'vowels' : 'consonants';
}

function bonusView({ setup, picks, wrongSolves }: WheelState): BonusView {
  const vowels = picks.filter(lettersFor(setup).isVowel).length;
  return {
    picks,
    consonantsLeft: BONUS.consonants - (picks.length - vowels),
    vowelsLeft: BONUS.vowels - vowels,
    triesLeft: BONUS.tries - wrongSolves.length,
  };
}
