import type { Viewer } from '../game.ts';
import { letterOptionsOf, lettersFor } from '../letters.ts';
import { directionOf } from '../writing/direction.ts';
import { hiddenKeys, phraseOf } from './board.ts';
import { BONUS } from './constants.ts';
import { typeRefusal } from './legal.ts';
import type { BonusView, WheelMoveType, WheelState, WheelView } from './types.ts';

const MOVES: readonly WheelMoveType[] = ['spin', 'call', 'pick', 'buy', 'solve', 'pass'];

/** Built field by field, so that neither the phrases nor the random state can reach a player. */
export function view(state: WheelState, viewer: Viewer): WheelView {
  const { setup, phase, current, roundScores, wedgeIndex } = state;
  const position = { rules: setup.rules, phase, current, roundScores, remaining: remaining(state) };
  return {
    ...letterOptionsOf(setup),
    rules: setup.rules,
    seats: setup.seats,
    wedges: setup.wedges,
    alphabet: setup.alphabet,
    category: setup.entries[state.round]?.category ?? '',
    direction: directionOf(phraseOf(state)),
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
  const { isVowel } = lettersFor(setup);
  const vowels = picks.filter(isVowel).length;
  // Chinese has no vowel to pick, so its last pick is like the others.
  const hasVowels = setup.edition === 1 || setup.alphabet.length === 0 || setup.alphabet.some(isVowel);
  const vowelPicks = hasVowels ? BONUS.vowels : 0;
  return {
    picks,
    consonantsLeft: BONUS.consonants + BONUS.vowels - vowelPicks - (picks.length - vowels),
    vowelsLeft: vowelPicks - vowels,
    triesLeft: BONUS.tries - wrongSolves.length,
  };
}
