import { hiddenKeys } from '../board.ts';
import { MYSTERY, VOWEL_PRICE } from '../constants.ts';
import type { Table } from '../table.ts';
import type { Wedge } from '../types.ts';
import { callValue, remaining } from '../view.ts';
import { firstSeat, passTurn, type Round, winRound } from './round.ts';

/** An ordinary round: a player spins and calls until they miss. */
export const spinRound: Round = {
  open(table) {
    table.set({ current: firstSeat(table), phase: 'spin' });
    table.announce({ type: 'round-started' });
  },
  play(table, move, [key = '']) {
    switch (move.type) {
      case 'spin':
        return spin(table);
      case 'keep':
        return keep(table);
      case 'gamble':
        return gamble(table);
      case 'pass':
        table.announce({ type: 'passed' });
        return nextTurn(table);
      case 'solve':
        return table.judgeSolve(move.text) ? winRound(table) : nextTurn(table);
      default:
        return call(table, key, move.type === 'buy');
    }
  },
  skip(table) {
    if (table.state.phase === 'mystery') keep(table);
    if (table.isClosed) return;
    table.set({ phase: 'spin' });
    nextTurn(table);
  },
};

/** The money that a call adds to and Bankrupt clears. */
function purseAtRisk({ rules }: Table): 'scores' | 'roundScores' {
  return rules.traits.hasRoundPurses ? 'roundScores' : 'scores';
}

function spin(table: Table): void {
  const { wedges } = table.state.part;
  const wedgeIndex = table.draw([...wedges.keys()]);
  const wedge = wedges[wedgeIndex] as Wedge;
  const endsTurn = wedge === 'bankrupt' || wedge === 'lose-turn';
  table.set({ wedgeIndex, phase: endsTurn ? 'spin' : 'guess' });
  table.announce({ type: 'spun', wedge });
  if (wedge === 'bankrupt') goBankrupt(table);
  else if (endsTurn) nextTurn(table);
}

function goBankrupt(table: Table): void {
  const purse = purseAtRisk(table);
  const lost = table.state[purse][table.state.current] ?? 0;
  table.add(purse, -lost);
  table.announce({ type: 'bankrupt', lost });
  nextTurn(table);
}

function call(table: Table, key: string, isBought: boolean): void {
  const { called, part, wedgeIndex } = table.state;
  const found = table.turnTiles([key]);
  const worth = (callValue(table.state) ?? 0) * (table.rules.traits.paysEachTile ? found : Math.min(found, 1));
  const isMystery = !isBought && found > 0 && part.wedges[wedgeIndex ?? 0] === 'mystery';
  const points = isBought ? -VOWEL_PRICE : isMystery ? 0 : worth;
  table.add(purseAtRisk(table), points);
  table.set(isMystery ? { phase: 'mystery', offer: worth } : { phase: 'spin' });
  table.announce({ type: isBought ? 'bought' : 'called', key, found, points, repeat: called.includes(key) });
  if (found === 0) nextTurn(table);
  else if (!isMystery) endIfUncovered(table);
}

function keep(table: Table): void {
  const points = table.state.offer ?? 0;
  table.add('roundScores', points);
  table.set({ phase: 'spin', offer: null });
  table.announce({ type: 'mystery-kept', points });
  endIfUncovered(table);
}

function gamble(table: Table): void {
  const { part } = table.state;
  const points = table.draw([MYSTERY.prize, 0]);
  const wedges = part.wedges.map((wedge) => (wedge === 'mystery' ? MYSTERY.points : wedge));
  table.add('roundScores', points);
  table.set({ phase: 'spin', offer: null, part: { ...part, wedges } });
  table.announce({ type: 'mystery-turned', points });
  if (points > 0) endIfUncovered(table);
  else goBankrupt(table);
}

function endIfUncovered(table: Table): void {
  if (!table.isUncovered) return;
  if (table.rules.traits.hasRoundPurses) winRound(table);
  else table.close();
}

function nextTurn(table: Table): void {
  const { setup, roundScores, stalledTurns } = table.state;
  const isStalled = remaining(table.state) === 'vowels' && roundScores.every((money) => money < VOWEL_PRICE);
  table.set({ stalledTurns: isStalled ? stalledTurns + 1 : 0 });
  // Nobody can spin or buy, and everybody has had a chance to solve: without the host, the round could not end.
  if (table.state.stalledTurns === setup.seats.length) {
    const [key = ''] = hiddenKeys(table.state);
    table.turnTiles([key]);
    table.set({ stalledTurns: 0 });
    table.announce({ type: 'host-turned', key });
  }
  if (table.isUncovered) {
    table.announce({ type: 'round-unsolved' });
    table.close();
  } else {
    passTurn(table);
  }
}
