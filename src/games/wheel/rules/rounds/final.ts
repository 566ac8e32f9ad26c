import { lettersFor } from '../../../../core/letters/letters.ts';
import { FINAL_EXTRA } from '../constants.ts';
import type { Transition } from '../transition.ts';
import { firstSeat, passTurn, type Round, winRound } from './round.ts';

/** One spin fixes what every consonant pays. Then it is one letter each, with a chance to solve after a hit. */
export const finalRound: Round = {
  open(next) {
    next.set({ current: firstSeat(next), phase: 'final-spin' });
    next.announce({ type: 'round-started' });
  },
  play(next, move, [key = '']) {
    if (move.type === 'spin') return spin(next);
    if (move.type === 'call') return call(next, key);
    if (move.type !== 'solve') next.announce({ type: 'passed' });
    else if (next.judgeSolve(move.text)) return winRound(next);
    nextTurn(next);
  },
  skip: (next) => (next.state.phase === 'final-spin' ? passTurn(next) : nextTurn(next)),
};

function spin(next: Transition): void {
  const numbered = next.state.part.wedges.flatMap((wedge, place) =>
    typeof wedge === 'number' ? { wedge, place } : [],
  );
  const { wedge, place } = next.draw(numbered);
  next.set({ wedgeIndex: place });
  next.announce({ type: 'spun', wedge });
  next.set({ finalValue: wedge + FINAL_EXTRA, phase: 'final-call' });
  next.announce({ type: 'final-value', value: wedge + FINAL_EXTRA });
}

function call(next: Transition, key: string): void {
  const { setup, called, finalValue } = next.state;
  const found = next.turnTiles([key]);
  const points = lettersFor(setup).isVowel(key) ? 0 : (finalValue ?? 0) * found;
  next.add('roundScores', points);
  if (found > 0) next.set({ phase: 'final-solve' });
  next.announce({ type: 'called', key, found, points, repeat: called.includes(key) });
  if (next.isUncovered) winRound(next);
  else if (found === 0) nextTurn(next);
}

function nextTurn(next: Transition): void {
  next.set({ phase: 'final-call' });
  passTurn(next);
}
