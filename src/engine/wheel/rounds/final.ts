import { lettersFor } from '../../letters.ts';
import { FINAL_EXTRA } from '../constants.ts';
import type { Table } from '../table.ts';
import { firstSeat, passTurn, type Round, winRound } from './round.ts';

/** One spin fixes what every consonant pays. Then it is one letter each, with a chance to solve after a hit. */
export const finalRound: Round = {
  open(table) {
    table.set({ current: firstSeat(table), phase: 'final-spin' });
    table.announce({ type: 'round-started' });
  },
  play(table, move, [key = '']) {
    if (move.type === 'spin') return spin(table);
    if (move.type === 'call') return call(table, key);
    if (move.type !== 'solve') table.announce({ type: 'passed' });
    else if (table.judgeSolve(move.text)) return winRound(table);
    nextTurn(table);
  },
  skip: (table) => (table.state.phase === 'final-spin' ? passTurn(table) : nextTurn(table)),
};

function spin(table: Table): void {
  const numbered = table.state.part.wedges.flatMap((wedge, place) =>
    typeof wedge === 'number' ? { wedge, place } : [],
  );
  const { wedge, place } = table.draw(numbered);
  table.set({ wedgeIndex: place });
  table.announce({ type: 'spun', wedge });
  table.set({ finalValue: wedge + FINAL_EXTRA, phase: 'final-call' });
  table.announce({ type: 'final-value', value: wedge + FINAL_EXTRA });
}

function call(table: Table, key: string): void {
  const { setup, called, finalValue } = table.state;
  const found = table.turnTiles([key]);
  const points = lettersFor(setup).isVowel(key) ? 0 : (finalValue ?? 0) * found;
  table.add('roundScores', points);
  if (found > 0) table.set({ phase: 'final-solve' });
  table.announce({ type: 'called', key, found, points, repeat: called.includes(key) });
  if (table.isUncovered) winRound(table);
  else if (found === 0) nextTurn(table);
}

function nextTurn(table: Table): void {
  table.set({ phase: 'final-call' });
  passTurn(table);
}
