import type { Viewer } from '../../../core/game.ts';
import { letterOptionsOf, lettersFor } from '../../../core/letters/letters.ts';
import { directionOf } from '../../../core/letters/tiles.ts';
import { hiddenKeys, phraseOf, typeRefusal } from './board.ts';
import { BONUS, MYSTERY, RULE_SETS } from './rule-sets.ts';
import type { BonusView, WheelMoveType, WheelState, WheelView } from './types.ts';

// biome-ignore format: one line reads better
const MOVES: readonly WheelMoveType[] = ['spin', 'call', 'pick', 'buy', 'buzz', 'solve', 'keep', 'gamble', 'choose', 'pass', 'give-up'];

/** Built field by field, so that neither the phrases nor the random state can reach a player. */
export function view(state: WheelState, viewer: Viewer): WheelView {
  const { setup, part, phase, current, roundScores, wedgeIndex, isTimed } = state;
  const { traits } = RULE_SETS[setup.rules];
  const position = { traits, phase, current, roundScores, isTimed, remaining: remaining(state) };
  const entry = phase === 'bonus-choice' ? undefined : setup.entries[part.entry];
  const moves = [...MOVES.filter((type) => !typeRefusal(position, type)), ...(entry?.clue ? ['clue' as const] : [])];
  return {
    ...letterOptionsOf(setup),
    ...position,
    rules: setup.rules,
    seats: setup.seats,
    wedges: part.wedges,
    alphabet: setup.alphabet,
    category: entry?.category ?? '',
    clue: state.isClueShown && entry ? entry.clue : null,
    direction: directionOf(phraseOf(state)),
    roundKind: part.kind,
    round: part.round,
    rounds: setup.rounds,
    prize: part.prize,
    tiles: state.tiles,
    called: state.called,
    wrongSolves: state.wrongSolves,
    scores: state.scores,
    wedgeIndex,
    wedge: wedgeIndex === null ? null : (part.wedges[wedgeIndex] ?? null),
    value: callValue(state),
    moves: active(state).some((seat) => seat === viewer) ? moves : [],
    timer: state.timer,
    tossUp: part.kind === 'toss-up' ? state.tossUp : null,
    mystery: state.offer === null ? null : { offer: state.offer, prize: MYSTERY.prize },
    bonus: part.kind === 'bonus' ? bonusView(state) : null,
    winners: phase === 'over' ? leaders(state) : [],
  };
}

export function active({ phase, current, setup, tossUp }: WheelState): number[] {
  if (phase === 'toss-up') return [...setup.seats.keys()].filter((seat) => !tossUp.lockedOut.includes(seat));
  return phase === 'over' ? [] : [current];
}

export function callValue({ phase, part, wedgeIndex, finalValue }: WheelState): number | null {
  if (phase !== 'guess') return finalValue;
  const wedge = part.wedges[wedgeIndex ?? 0];
  return typeof wedge === 'number' ? wedge : MYSTERY.points;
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
  const { setup, part } = state;
  if (!RULE_SETS[setup.rules].traits.sellsVowels || (part.kind !== 'spin' && part.kind !== 'mystery')) return null;
  const hidden = hiddenKeys(state);
  const vowels = hidden.filter(lettersFor(setup).isVowel).length;
  if (hidden.length === 0 || (vowels > 0 && vowels < hidden.length)) return null;
  return vowels > 0 ? 'vowels' : 'consonants';
}

function bonusView({ setup, part, phase, picks, wrongSolves, bonusPrize, isTimed }: WheelState): BonusView {
  const { isVowel, hasVowelAmong } = lettersFor(setup);
  const { bonusChoices, bonusPrizes } = RULE_SETS[setup.rules];
  const choices = phase === 'bonus-choice' ? setup.entries.slice(part.entry, part.entry + bonusChoices) : [];
  const vowels = picks.filter(isVowel).length;
  // Chinese has no vowel to pick, so its last pick is like the others.
  const vowelPicks = hasVowelAmong(setup.alphabet) ? BONUS.vowels : 0;
  return {
    choices: choices.map(({ category, answer }) => ({ category, words: answer.split(' ').length })),
    prize: bonusPrize,
    hasEnvelope: bonusPrizes.length > 1,
    picks,
    consonantsLeft: BONUS.consonants + BONUS.vowels - vowelPicks - (picks.length - vowels),
    vowelsLeft: vowelPicks - vowels,
    triesLeft: isTimed ? null : Math.max(0, BONUS.tries - wrongSolves.length),
  };
}
