import type { Table } from '../table.ts';
import type { WheelMove } from '../types.ts';

/** How one kind of board is played. */
export interface Round {
  /** The board is on the table, all hidden. */
  open(table: Table): void;
  /** The move is legal, and `keys` are those of a call, a purchase or a pick. */
  play(table: Table, move: WheelMove, keys: readonly string[]): void;
  /** Ends the current player's turn, whatever they were to do. */
  skip(table: Table): void;
  /** The timer has run out. */
  tick?(table: Table): void;
  /** Puts turns and tries in the place of a timer that was running. */
  dropClock?(table: Table): void;
}

/** The toss-up's winner starts. Otherwise the first seat rotates. */
export function firstSeat({ state }: Table): number {
  return state.tossUpWinner ?? state.part.round % state.setup.seats.length;
}

export function passTurn(table: Table): void {
  const { current, setup } = table.state;
  table.set({ current: (current + 1) % setup.seats.length });
  table.announce({ type: 'turn' });
}

export function winRound(table: Table): void {
  const { current, part, roundScores, roundWinners } = table.state;
  const points = Math.max(roundScores[current] ?? 0, part.prize);
  table.uncover();
  table.add('scores', points);
  table.set({ roundScores: roundScores.map(() => 0), roundWinners: [...roundWinners, current] });
  table.announce({ type: 'round-won', points });
  table.close();
}
