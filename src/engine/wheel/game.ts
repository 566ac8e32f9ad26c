import type { Action, Game, Outcome } from '../game.ts';
import { draw, hash } from '../random.ts';
import { hiddenKeys } from './board.ts';
import { pickBonusLetter, solveBonus, startBonus } from './bonus.ts';
import { ROUND_MINIMUM, VOWEL_PRICE } from './constants.ts';
import { charactersOf, keyOf, moveRefusal } from './legal.ts';
import { freshRound, Table } from './table.ts';
import type { Wedge, WheelMove, WheelRefusal, WheelSetup, WheelState, WheelStep, WheelTypes } from './types.ts';
import { remaining, view } from './view.ts';

export const wheel: Game<WheelTypes> = {
  start,
  play,
  view,
  active: ({ phase, current }) => (phase === 'over' ? [] : [current]),
  deadline: () => undefined,
};

function start(setup: WheelSetup): WheelState {
  return {
    setup,
    ...freshRound(setup, 0),
    random: hash(setup.seed),
    phase: 'spin',
    current: 0,
    scores: Array<number>(setup.seats.length).fill(0),
    wedgeIndex: null,
    roundWinners: [],
    picks: [],
  };
}

function play(state: WheelState, { seat, move }: Action<WheelMove>): Outcome<WheelState, WheelStep, WheelRefusal> {
  if (state.phase === 'over') return { refusal: 'game-over' };
  if (seat !== state.current) return { refusal: 'not-your-turn' };
  const before = view(state, seat);
  const refusal = moveRefusal(before, move);
  if (refusal) return { refusal };
  const table = new Table(state);
  switch (move.type) {
    case 'spin':
      spin(table);
      break;
    case 'pass':
      table.announce({ type: 'passed' });
      nextTurn(table);
      break;
    case 'solve':
      if (state.phase === 'bonus-solve') solveBonus(table, move.text);
      else if (table.judgeSolve(move.text)) winRound(table);
      else nextTurn(table);
      break;
    default:
      for (const key of charactersOf(before, move).map((character) => keyOf(before, character) ?? '')) {
        if (state.phase === 'bonus-pick') pickBonusLetter(table, key);
        else call(table, key, move.type === 'buy');
      }
  }
  return { state: table.state, events: table.steps };
}

/** The money that a call adds to and Bankrupt clears. */
function purseAtRisk({ setup }: WheelState): 'scores' | 'roundScores' {
  return setup.rules === 'classic' ? 'scores' : 'roundScores';
}

function spin(table: Table): void {
  const { wedges } = table.state.setup;
  const [wedgeIndex, random] = draw(table.state.random, wedges.length);
  const wedge = wedges[wedgeIndex] as Wedge;
  table.set({ wedgeIndex, random, phase: typeof wedge === 'number' ? 'guess' : 'spin' });
  table.announce({ type: 'spun', wedge });
  if (typeof wedge === 'number') return;
  if (wedge === 'bankrupt') {
    const purse = purseAtRisk(table.state);
    const lost = table.state[purse][table.state.current] ?? 0;
    table.add(purse, -lost);
    table.announce({ type: 'bankrupt', lost });
  }
  nextTurn(table);
}

function call(table: Table, key: string, isBought: boolean): void {
  const { setup, called } = table.state;
  const found = table.turnTiles([key]);
  const timesPaid = setup.rules === 'classic' ? Math.min(found, 1) : found;
  const points = isBought ? -VOWEL_PRICE : Number(view(table.state, 'spectator').wedge) * timesPaid;
  table.add(purseAtRisk(table.state), points);
  table.set({ phase: 'spin' });
  table.announce({ type: isBought ? 'bought' : 'called', key, found, points, repeat: called.includes(key) });

  if (found === 0) nextTurn(table);
  else if (table.isUncovered && setup.rules === 'classic') table.endGame();
  else if (table.isUncovered) winRound(table);
}

function nextTurn(table: Table): void {
  const { setup, current, roundScores, stalledTurns } = table.state;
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
    nextRound(table);
  } else {
    table.set({ current: (current + 1) % setup.seats.length });
    table.announce({ type: 'turn' });
  }
}

function winRound(table: Table): void {
  const { current, roundScores, roundWinners } = table.state;
  const points = Math.max(roundScores[current] ?? 0, ROUND_MINIMUM);
  table.uncover();
  table.add('scores', points);
  table.set({ roundScores: roundScores.map(() => 0), roundWinners: [...roundWinners, current] });
  table.announce({ type: 'round-won', points });
  nextRound(table);
}

function nextRound(table: Table): void {
  const { setup } = table.state;
  const round = table.state.round + 1;
  if (round < setup.rounds) {
    table.set({ ...freshRound(setup, round), current: round % setup.seats.length });
    table.announce({ type: 'round-started' });
  } else if (round < setup.entries.length) {
    startBonus(table);
  } else {
    table.endGame();
  }
}
