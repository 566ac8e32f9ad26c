import type { Transition } from '../transition.ts';
import type { WheelMove } from '../types.ts';

/** How one kind of board is played. */
export interface Round {
  /** The board is on the table, all hidden. */
  open(next: Transition): void;
  /** The move is legal, and `keys` are those of a call, a purchase or a pick. */
  play(next: Transition, move: WheelMove, keys: readonly string[]): void;
  /** Ends the current player's turn, whatever they were to do. */
  skip(next: Transition): void;
  /** The timer has run out. */
  tick?(next: Transition): void;
  /** Puts turns and tries in the place of a timer that was running. */
  dropClock?(next: Transition): void;
}

/** The toss-up's winner starts. Otherwise the first seat rotates. */
export function firstSeat({ state }: Transition): number {
  return state.tossUpWinner ?? state.part.round % state.setup.seats.length;
}

export function passTurn(next: Transition): void {
  const { current, setup } = next.state;
  next.set({ current: (current + 1) % setup.seats.length });
  next.announce({ type: 'turn' });
}

export function winRound(next: Transition): void {
  const { current, part, roundScores, roundWinners } = next.state;
  const points = Math.max(roundScores[current] ?? 0, part.prize);
  next.uncover();
  next.add('scores', points);
  next.set({ roundScores: roundScores.map(() => 0), roundWinners: [...roundWinners, current] });
  next.announce({ type: 'round-won', points });
  next.close();
}
