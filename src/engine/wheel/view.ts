import type { Viewer } from '../game.ts';
import { lettersFor } from '../letters.ts';
import { hiddenKeys } from './board.ts';
import { BONUS } from './constants.ts';
import { typeRefusal } from './legal.ts';
import type { BonusView, WheelMoveType, WheelState, WheelView } from './types.ts';

const MOVES: readonly WheelMoveType[] = ['spin', 'call', 'pick', 'buy', 'solve', 'pass'];

/** Built field by field, so that neither the phrases nor the random state can reach a player. */
export function view(state: WheelState, viewer: Viewer): WheelView {
  const { setup, phase, current, roundScores, wedgeIndex } = state;
  const position = { rules: setup.rules, phase, current, roundScores, remaining: remaining(state) };
  return {
    lang: setup.lang,
    accents: setup.accents,
    rules: setup.rules,
    seats: setup.seats,
    wedges: setup.wedges,
    alphabet: setup.alphabet,
    category: setup.entries[state.round]?.category ?? '',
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
    moves: viewer === current ? MOVES.filter((type) => !typeRefusal(position, type)) : [],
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
