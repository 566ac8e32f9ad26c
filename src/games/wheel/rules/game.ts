import type { Action, Game, Outcome, Seat } from '../../../core/game.ts';
import { hash } from '../../../core/random.ts';
import { charactersOf, keyOf, moveRefusal, tilesAfter } from './board.ts';
import { bonusRound } from './bonus-round.ts';
import { MAX_SEATS, RULE_SETS } from './rule-sets.ts';
import { finalRound, spinRound } from './spin-rounds.ts';
import { endUnsolved, tossUpRound } from './toss-up.ts';
import { type Round, Transition } from './transition.ts';
import type {
  Part,
  RoundKind,
  WheelMove,
  WheelRefusal,
  WheelSetup,
  WheelState,
  WheelStep,
  WheelTypes,
} from './types.ts';
import { active, view } from './view.ts';

const ROUNDS: Readonly<Record<RoundKind, Round>> = {
  spin: spinRound,
  mystery: spinRound,
  final: finalRound,
  'toss-up': tossUpRound,
  bonus: bonusRound,
};

export const wheel: Game<WheelTypes> = { start, play, view, active, deadline: ({ timer }) => timer?.until };

function start(setup: WheelSetup): WheelState {
  const rules = RULE_SETS[setup.rules];
  const [part, ...upcoming] = rules.programme(setup) as [Part, ...Part[]];
  const state: WheelState = {
    setup,
    upcoming,
    ...freshBoard(setup, part),
    random: hash(setup.seed),
    phase: 'spin',
    current: 0,
    scores: setup.seats.map(() => 0),
    wedgeIndex: null,
    roundWinners: [],
    picks: [],
    isTimed: rules.traits.hasClocks && setup.isTimed === true,
    tossUpWinner: null,
    bonusPrize: null,
  };
  const next = new Transition(state, 0);
  ROUNDS[part.kind].open(next);
  return next.state;
}

function play(state: WheelState, action: Action<WheelMove>): Outcome<WheelState, WheelStep, WheelRefusal> {
  if (state.phase === 'over') return { refusal: 'game-over' };
  const next = new Transition(state, action.at);
  const deadline = state.timer?.until ?? Infinity;
  if (action.seat === 'clock') {
    if (action.at < deadline) return { refusal: 'not-your-turn' };
    ROUNDS[state.part.kind].tick?.(next);
  } else if (action.move.type === 'sit') {
    return sit(state, action.seat, action.move.player);
  } else {
    if (!active(state).includes(action.seat) || action.at > deadline) return { refusal: 'not-your-turn' };
    const refusal = playMove(next, action.seat, action.move);
    if (refusal) return { refusal };
  }
  while (next.isClosed) openNext(next);
  return { state: next.state, events: next.steps };
}

function playMove(next: Transition, seat: number, move: WheelMove): WheelRefusal | undefined {
  const before = view(next.state, seat);
  const refusal = moveRefusal(before, move);
  if (refusal) return refusal;
  const round = ROUNDS[before.roundKind];
  if (move.type === 'clue') {
    next.set({ isClueShown: true });
    next.announce({ type: 'clue' }, seat);
  } else if (move.type === 'drop-clocks') {
    next.set({ current: seat, isTimed: false, timer: null });
    round.dropClock?.(next);
    next.announce({ type: 'clocks-dropped' });
  } else if (move.type === 'end-toss-up') {
    endUnsolved(next);
  } else if (move.type === 'skip') {
    next.set({ current: seat });
    next.announce({ type: 'skipped' });
    round.skip(next);
  } else {
    const characters = 'text' in move && move.type !== 'solve' ? charactersOf(before, move) : [];
    const keys = characters.map((character) => keyOf(before, character) ?? '');
    next.set({ current: seat });
    round.play(next, move, keys);
  }
  return undefined;
}

function sit(state: WheelState, seat: number, player: Seat): Outcome<WheelState, WheelStep, WheelRefusal> {
  if (seat > state.setup.seats.length || seat >= MAX_SEATS) return { refusal: 'not-your-turn' };
  const seats = state.setup.seats.toSpliced(seat, 1, player);
  const forAll = (purses: readonly number[]): number[] => seats.map((_, place) => purses[place] ?? 0);
  const purses = { scores: forAll(state.scores), roundScores: forAll(state.roundScores) };
  return { state: { ...state, ...purses, setup: { ...state.setup, seats } }, events: [] };
}

function openNext(next: Transition): void {
  const [part, ...upcoming] = next.state.upcoming;
  next.isClosed = false;
  if (part) {
    next.set({ upcoming, ...freshBoard(next.state.setup, part) });
    ROUNDS[part.kind].open(next);
  } else {
    next.set({ phase: 'over' });
    next.announce({ type: 'over' });
  }
}

/** The part of the state that every board starts afresh. */
function freshBoard(setup: WheelSetup, part: Part) {
  return {
    part,
    tiles: tilesAfter({ setup, part }, []),
    called: [],
    wrongSolves: [],
    isClueShown: false,
    roundScores: setup.seats.map(() => 0),
    stalledTurns: 0,
    timer: null,
    tossUp: { lockedOut: [], reasons: [], turned: [] },
    offer: null,
    finalValue: null,
  } satisfies Partial<WheelState>;
}
