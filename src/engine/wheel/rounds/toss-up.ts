import { countHidden } from '../../tiles.ts';
import { solvedTiles } from '../board.ts';
import { TIMES } from '../constants.ts';
import type { Table } from '../table.ts';
import { firstSeat, type Round } from './round.ts';

/** Tiles turn one at a time: on the clock until somebody buzzes, or without clocks, one for each player's turn. */
export const tossUp: Round = {
  open(table) {
    const { isTimed } = table.state;
    table.set({ tossUpWinner: null });
    table.set({ current: firstSeat(table), phase: isTimed ? 'toss-up' : 'toss-up-solve' });
    if (isTimed) table.startTimer(TIMES.leadIn);
    table.announce({ type: 'toss-up-started' });
    if (!isTimed && !isLastTile(table)) turnTile(table);
  },
  play(table, move) {
    if (move.type === 'buzz') {
      table.set({ phase: 'toss-up-solve' });
      table.startCountdown(TIMES.tossUpTry);
      table.announce({ type: 'buzzed' });
    } else if (move.type === 'pass') {
      table.announce({ type: 'passed' });
      nextTurn(table);
    } else if (move.type === 'solve' && table.judgeSolve(move.text)) {
      win(table);
    } else {
      if (move.type === 'give-up') table.announce({ type: 'gave-up' });
      lockOut(table);
    }
  },
  skip: lockOut,
  tick(table) {
    if (table.state.phase === 'toss-up-solve') {
      table.announce({ type: 'time-up' });
      lockOut(table);
    } else if (isLastTile(table)) {
      endUnsolved(table);
    } else {
      turnTile(table);
    }
  },
  dropClock(table) {
    if (table.state.phase === 'toss-up') table.set({ phase: 'toss-up-solve' });
  },
};

/** The last tile never turns, or there would be nothing to solve. */
function isLastTile({ state }: Table): boolean {
  return countHidden(state.tiles) <= 1;
}

function waitForTile(table: Table): void {
  if (table.state.isTimed) table.startTimer(isLastTile(table) ? TIMES.lastChance : TIMES.tile);
}

function turnTile(table: Table): void {
  const { tiles, turned } = table.state;
  const place = table.draw([...tiles.keys()].filter((i) => tiles[i] === null));
  table.set({ tiles: tiles.with(place, solvedTiles(table.state)[place] ?? null), turned: [...turned, place] });
  waitForTile(table);
  table.announce({ type: 'tile-turned', place });
}

function lockOut(table: Table): void {
  const { current, lockedOut, setup, isTimed } = table.state;
  table.set({ lockedOut: [...lockedOut, current], ...(isTimed && { phase: 'toss-up' }) });
  waitForTile(table);
  table.announce({ type: 'locked-out' });
  if (table.state.lockedOut.length === setup.seats.length) endUnsolved(table);
  else if (!isTimed) nextTurn(table);
}

function nextTurn(table: Table): void {
  const { setup, current, lockedOut, stalledTurns } = table.state;
  const seats = setup.seats.length;
  const later = setup.seats.map((_, step) => (current + step + 1) % seats);
  const step = later.findIndex((seat) => !lockedOut.includes(seat));
  // With one tile left, the turn goes once round the table, so that everybody sees the fullest board.
  if (isLastTile(table)) table.set({ stalledTurns: stalledTurns + step + 1 });
  else turnTile(table);
  if (table.state.stalledTurns >= seats) {
    endUnsolved(table);
  } else {
    table.set({ current: later[step] ?? current });
    table.announce({ type: 'turn' });
  }
}

function win(table: Table): void {
  const { current, part } = table.state;
  table.uncover();
  table.add('scores', part.prize);
  table.set({ tossUpWinner: current });
  table.announce({ type: 'toss-up-won', points: part.prize });
  table.close();
}

function endUnsolved(table: Table): void {
  table.uncover();
  table.announce({ type: 'toss-up-unsolved' });
  table.close();
}
