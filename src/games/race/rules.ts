import type { Action, Game, Outcome } from '../../core/game.ts';
import { hangman } from '../hangman/rules/game.ts';
import {
  type RaceEvent,
  type RaceMove,
  type RacerState,
  type RaceSetup,
  type RaceState,
  type RaceTypes,
  STANDINGS_MS,
  type WordEnding,
} from './types.ts';
import { view } from './view.ts';

const POINTS_A_LIFE = 100;

type RaceOutcome = Outcome<RaceState, RaceEvent, RaceTypes['refusal']>;

/** Everyone gets the same word on a board of their own. The clock may be made to move early, which skips ahead. */
export const race: Game<RaceTypes> = {
  start: (setup) =>
    startWord(
      setup,
      0,
      setup.names.map((name) => ({ name, score: 0, status: 'playing' })),
      0,
    ),
  play,
  view,
  active: ({ racers }) => racers.flatMap(({ status }, seat) => (status === 'playing' ? seat : [])),
  deadline: (state) => state.deadline,
};

type Entrant = Pick<RacerState, 'name' | 'score' | 'status'>;

function onBoard(setup: RaceSetup, round: number, entrants: readonly Entrant[]): RacerState[] {
  const blank = hangman.start({ ...setup, entries: setup.entries.slice(round, round + 1) });
  const board = setup.showsClues ? { ...blank, usedClue: true } : blank;
  return entrants.map(({ name, score, status }) => ({ name, score, board, points: 0, status, stopReason: null }));
}

function startWord(setup: RaceSetup, round: number, entrants: readonly Entrant[], at: number): RaceState {
  const ready = entrants.map(
    (entrant): Entrant => (entrant.status === 'left' ? entrant : { ...entrant, status: 'playing' }),
  );
  const deadline = setup.time > 0 ? at + setup.time : undefined;
  return {
    setup,
    phase: 'guessing',
    ending: null,
    round,
    deadline,
    racers: onBoard(setup, round, ready),
    finishers: [],
  };
}

function play(state: RaceState, action: Action<RaceMove>): RaceOutcome {
  const { setup, phase, round, racers } = state;
  if (phase === 'over') return { refusal: 'game-over' };
  if (action.seat === 'clock') {
    const isDue = action.at >= (state.deadline ?? Infinity);
    if (phase === 'guessing') return endWord(state, action.at, isDue ? 'time-up' : 'skipped');
    return { state: startWord(setup, round + 1, racers, action.at), events: [{ type: 'word-started' }] };
  }

  const { seat, move, at } = action;
  if (move.type === 'join') return join(state, seat, move);
  const racer = racers[seat];
  if (racer && move.type === 'rename')
    return { state: { ...state, racers: racers.with(seat, { ...racer, name: move.name }) }, events: [] };
  if (racer && move.type === 'leave') return withRacer(state, seat, { ...racer, status: 'left' }, at);
  if (racer?.status !== 'playing') return { refusal: 'not-your-turn' };
  if (move.type === 'skip')
    return withRacer(state, seat, { ...racer, status: 'stopped', stopReason: move.reason ?? 'away' }, at);

  const outcome = hangman.play(racer.board, { seat: 0, at, move: 'text' in move ? move : { type: 'clue' } });
  if (outcome.refusal) return outcome;
  return withRacer(state, seat, { ...racer, board: outcome.state, status: hangman.view(outcome.state, 0).status }, at);
}

function join(state: RaceState, seat: number, { name, waits }: Extract<RaceMove, { type: 'join' }>): RaceOutcome {
  const { setup, phase, round, racers } = state;
  const earlier = racers[seat];
  if (earlier ? earlier.status !== 'left' : seat !== racers.length) return { refusal: 'not-your-turn' };
  const isLate = waits || phase !== 'guessing';
  const [fresh] = onBoard(setup, round, [{ name, score: earlier?.score ?? 0, status: 'playing' }]) as [RacerState];
  const racer: RacerState = isLate ? { ...fresh, status: 'stopped', stopReason: 'late' } : fresh;
  return { state: { ...state, racers: racers.toSpliced(seat, 1, racer) }, events: [] };
}

function withRacer(before: RaceState, seat: number, racer: RacerState, at: number): RaceOutcome {
  const finishers = racer.status === 'won' ? [...before.finishers, seat] : before.finishers;
  const state = { ...before, racers: before.racers.with(seat, racer), finishers };
  if (state.racers.every(({ status }) => status === 'left')) return endWord(state, at, 'abandoned');
  return state.phase === 'guessing' && race.active(state).length === 0
    ? endWord(state, at, 'all-done')
    : { state, events: [] };
}

function endWord(state: RaceState, at: number, ending: WordEnding): RaceOutcome {
  const isLast = ending === 'abandoned' || state.round === state.setup.entries.length - 1;
  const racers = state.racers.map((racer, seat): RacerState => {
    const points = racer.status === 'won' ? pointsFor(state, racer, seat) : 0;
    if (racer.status !== 'playing') return { ...racer, points, score: racer.score + points };
    return { ...racer, points, status: 'stopped', stopReason: ending === 'time-up' ? ending : 'skipped' };
  });
  const next = isLast
    ? ({ phase: 'over', deadline: undefined } as const)
    : ({ phase: 'standings', deadline: at + STANDINGS_MS } as const);
  return { state: { ...state, ...next, ending, racers }, events: [{ type: 'word-ended' }] };
}

/** The bonus for speed is less than a life is worth, so fewer mistakes always score more. */
function pointsFor({ racers, finishers }: RaceState, { board }: RacerState, seat: number): number {
  const share = 1 - finishers.indexOf(seat) / racers.filter(({ stopReason }) => stopReason !== 'late').length;
  return POINTS_A_LIFE * hangman.view(board, 0).lives + Math.round((POINTS_A_LIFE - 1) * share);
}
