import { countHidden } from '../../../core/letters/tiles.ts';
import { solvedTiles } from './board.ts';
import { TIMES } from './rule-sets.ts';
import { firstSeat, type Round, type Transition } from './transition.ts';
import type { LockOutReason } from './types.ts';

/** Tiles turn one at a time: on the clock until somebody buzzes, or without clocks, one for each player's turn. */
export const tossUpRound: Round = {
  open(next) {
    const { isTimed } = next.state;
    next.set({ tossUpWinner: null });
    next.set({ current: firstSeat(next), phase: isTimed ? 'toss-up' : 'toss-up-solve' });
    if (isTimed) next.startTimer(TIMES.leadIn);
    next.announce({ type: 'toss-up-started' });
    if (!isTimed && !isLastTile(next)) turnTile(next);
  },
  play(next, move) {
    if (move.type === 'buzz') {
      next.set({ phase: 'toss-up-solve' });
      next.startCountdown(TIMES.tossUpTry);
      next.announce({ type: 'buzzed' });
    } else if (move.type === 'pass') {
      next.announce({ type: 'passed' });
      nextTurn(next);
    } else if (move.type === 'solve' && next.judgeSolve(move.text)) {
      win(next);
    } else {
      if (move.type === 'give-up') next.announce({ type: 'gave-up' });
      lockOut(next, move.type === 'give-up' ? 'gave-up' : 'wrong-solve');
    }
  },
  skip: (next) => lockOut(next, 'skipped'),
  tick(next) {
    if (next.state.phase === 'toss-up-solve') {
      next.announce({ type: 'time-up' });
      lockOut(next, 'time-up');
    } else if (isLastTile(next)) {
      endUnsolved(next);
    } else {
      turnTile(next);
    }
  },
  dropClock(next) {
    if (next.state.phase === 'toss-up') next.set({ phase: 'toss-up-solve' });
  },
};

/** The last tile never turns, or there would be nothing to solve. */
function isLastTile({ state }: Transition): boolean {
  return countHidden(state.tiles) <= 1;
}

function waitForTile(next: Transition): void {
  if (next.state.isTimed) next.startTimer(isLastTile(next) ? TIMES.lastChance : TIMES.tile);
}

function turnTile(next: Transition): void {
  const { tiles, tossUp } = next.state;
  const place = next.draw([...tiles.keys()].filter((i) => tiles[i] === null));
  next.set({ tiles: tiles.with(place, solvedTiles(next.state)[place] ?? null) });
  next.set({ tossUp: { ...tossUp, turned: [...tossUp.turned, place] } });
  waitForTile(next);
  next.announce({ type: 'tile-turned', place });
}

function lockOut(next: Transition, reason: LockOutReason): void {
  const { current, tossUp, setup, isTimed } = next.state;
  const lockedOut = [...tossUp.lockedOut, current];
  next.set({ tossUp: { ...tossUp, lockedOut, reasons: [...tossUp.reasons, reason] } });
  if (isTimed) next.set({ phase: 'toss-up' });
  waitForTile(next);
  next.announce({ type: 'locked-out' });
  if (lockedOut.length === setup.seats.length) endUnsolved(next);
  else if (!isTimed) nextTurn(next);
}

function nextTurn(next: Transition): void {
  const { setup, current, tossUp, stalledTurns } = next.state;
  const seats = setup.seats.length;
  const later = setup.seats.map((_, step) => (current + step + 1) % seats);
  const step = later.findIndex((seat) => !tossUp.lockedOut.includes(seat));
  // With one tile left, the turn goes once round the table, so that everybody sees the fullest board.
  if (isLastTile(next)) next.set({ stalledTurns: stalledTurns + step + 1 });
  else turnTile(next);
  if (next.state.stalledTurns >= seats) {
    endUnsolved(next);
  } else {
    next.set({ current: later[step] ?? current });
    next.announce({ type: 'turn' });
  }
}

function win(next: Transition): void {
  const { current, part } = next.state;
  next.uncover();
  next.add('scores', part.prize);
  next.set({ tossUpWinner: current });
  next.announce({ type: 'toss-up-won', points: part.prize });
  next.close();
}

export function endUnsolved(next: Transition): void {
  next.uncover();
  next.announce({ type: 'toss-up-unsolved' });
  next.close();
}
