import { lettersFor } from '../../../core/letters/letters.ts';
import { hiddenKeys } from './board.ts';
import { FINAL_EXTRA, MYSTERY, VOWEL_PRICE } from './rule-sets.ts';
import { firstSeat, passTurn, type Round, type Transition, winRound } from './transition.ts';
import type { Wedge } from './types.ts';
import { callValue, remaining } from './view.ts';

/** An ordinary round: a player spins and calls until they miss. */
export const spinRound: Round = {
  open(next) {
    next.set({ current: firstSeat(next), phase: 'spin' });
    next.announce({ type: 'round-started' });
  },
  play(next, move, [key = '']) {
    switch (move.type) {
      case 'spin':
        return spin(next);
      case 'keep':
        return keep(next);
      case 'gamble':
        return gamble(next);
      case 'pass':
        next.announce({ type: 'passed' });
        return nextTurn(next);
      case 'solve':
        return next.judgeSolve(move.text) ? winRound(next) : nextTurn(next);
      default:
        return call(next, key, move.type === 'buy');
    }
  },
  skip(next) {
    if (next.state.phase === 'mystery') keep(next);
    if (next.isClosed) return;
    next.set({ phase: 'spin' });
    nextTurn(next);
  },
};

/** The money that a call adds to and Bankrupt clears. */
function purseAtRisk({ rules }: Transition): 'scores' | 'roundScores' {
  return rules.traits.hasRoundPurses ? 'roundScores' : 'scores';
}

function spin(next: Transition): void {
  const { wedges } = next.state.part;
  const wedgeIndex = next.draw([...wedges.keys()]);
  const wedge = wedges[wedgeIndex] as Wedge;
  const endsTurn = wedge === 'bankrupt' || wedge === 'lose-turn';
  next.set({ wedgeIndex, phase: endsTurn ? 'spin' : 'guess' });
  next.announce({ type: 'spun', wedge });
  if (wedge === 'bankrupt') goBankrupt(next);
  else if (endsTurn) nextTurn(next);
}

function goBankrupt(next: Transition): void {
  const purse = purseAtRisk(next);
  const lost = next.state[purse][next.state.current] ?? 0;
  next.add(purse, -lost);
  next.announce({ type: 'bankrupt', lost });
  nextTurn(next);
}

function call(next: Transition, key: string, isBought: boolean): void {
  const { called, part, wedgeIndex } = next.state;
  const found = next.turnTiles([key]);
  const worth = (callValue(next.state) ?? 0) * (next.rules.traits.paysEachTile ? found : Math.min(found, 1));
  const isMystery = !isBought && found > 0 && part.wedges[wedgeIndex ?? 0] === 'mystery';
  const points = isBought ? -VOWEL_PRICE : isMystery ? 0 : worth;
  next.add(purseAtRisk(next), points);
  next.set(isMystery ? { phase: 'mystery', offer: worth } : { phase: 'spin' });
  next.announce({ type: isBought ? 'bought' : 'called', key, found, points, repeat: called.includes(key) });
  if (found === 0) nextTurn(next);
  else if (!isMystery) endIfUncovered(next);
}

function keep(next: Transition): void {
  const points = next.state.offer ?? 0;
  next.add('roundScores', points);
  next.set({ phase: 'spin', offer: null });
  next.announce({ type: 'mystery-kept', points });
  endIfUncovered(next);
}

function gamble(next: Transition): void {
  const { part } = next.state;
  const points = next.draw([MYSTERY.prize, 0]);
  const wedges = part.wedges.map((wedge) => (wedge === 'mystery' ? MYSTERY.points : wedge));
  next.add('roundScores', points);
  next.set({ phase: 'spin', offer: null, part: { ...part, wedges } });
  next.announce({ type: 'mystery-turned', points });
  if (points > 0) endIfUncovered(next);
  else goBankrupt(next);
}

function endIfUncovered(next: Transition): void {
  if (!next.isUncovered) return;
  if (next.rules.traits.hasRoundPurses) winRound(next);
  else next.close();
}

function nextTurn(next: Transition): void {
  const { setup, roundScores, stalledTurns } = next.state;
  const isStalled = remaining(next.state) === 'vowels' && roundScores.every((money) => money < VOWEL_PRICE);
  next.set({ stalledTurns: isStalled ? stalledTurns + 1 : 0 });
  // Nobody can spin or buy, and everybody has had a chance to solve: without the host, the round could not end.
  if (next.state.stalledTurns === setup.seats.length) {
    const [key = ''] = hiddenKeys(next.state);
    next.turnTiles([key]);
    next.set({ stalledTurns: 0 });
    next.announce({ type: 'host-turned', key });
  }
  if (next.isUncovered) {
    next.announce({ type: 'round-unsolved' });
    next.close();
  } else {
    passTurn(next);
  }
}

/** One spin fixes what every consonant pays. Then it is one letter each, with a chance to solve after a hit. */
export const finalRound: Round = {
  open(next) {
    next.set({ current: firstSeat(next), phase: 'final-spin' });
    next.announce({ type: 'round-started' });
  },
  play(next, move, [key = '']) {
    if (move.type === 'spin') return finalSpin(next);
    if (move.type === 'call') return finalCall(next, key);
    if (move.type !== 'solve') next.announce({ type: 'passed' });
    else if (next.judgeSolve(move.text)) return winRound(next);
    nextCaller(next);
  },
  skip: (next) => (next.state.phase === 'final-spin' ? passTurn(next) : nextCaller(next)),
};

function finalSpin(next: Transition): void {
  const numbered = next.state.part.wedges.flatMap((wedge, place) =>
    typeof wedge === 'number' ? { wedge, place } : [],
  );
  const { wedge, place } = next.draw(numbered);
  next.set({ wedgeIndex: place });
  next.announce({ type: 'spun', wedge });
  next.set({ finalValue: wedge + FINAL_EXTRA, phase: 'final-call' });
  next.announce({ type: 'final-value', value: wedge + FINAL_EXTRA });
}

function finalCall(next: Transition, key: string): void {
  const { setup, called, finalValue } = next.state;
  const found = next.turnTiles([key]);
  const points = lettersFor(setup).isVowel(key) ? 0 : (finalValue ?? 0) * found;
  next.add('roundScores', points);
  if (found > 0) next.set({ phase: 'final-solve' });
  next.announce({ type: 'called', key, found, points, repeat: called.includes(key) });
  if (next.isUncovered) winRound(next);
  else if (found === 0) nextCaller(next);
}

function nextCaller(next: Transition): void {
  next.set({ phase: 'final-call' });
  passTurn(next);
}
