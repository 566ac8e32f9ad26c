import type { Action, Entry, Game, Outcome, Viewer } from '../../core/game.ts';
import { type LetterOptions, letterOptionsOf, lettersFor } from '../../core/letters/letters.ts';
import { countHidden, type Direction, directionOf, type Tile } from '../../core/letters/tiles.ts';
import type { RoundReport } from '../../core/match.ts';
import type { Finisher } from '../../core/presenter.ts';
import { openingTiles, view as wordView } from '../hangman/rules/board.ts';
import { hangman } from '../hangman/rules/game.ts';
import type { Guess, HangmanSetup, HangmanState, HangmanTypes, HangmanView } from '../hangman/rules/types.ts';
import { wordResult } from '../hangman/word-result.ts';
import type { Delay } from '../module.ts';

export const DEFAULT_WORDS = 5;
export const DEFAULT_SECONDS = 90;
export const MAX_SECONDS = 3600;
export const STANDINGS_MS = 8000;

export interface RaceSetup extends Omit<HangmanSetup, 'entries' | 'isEvil'> {
  /** One for each round. */
  readonly entries: readonly Entry[];
  readonly names: readonly string[];
  /** Milliseconds for each word, or 0 for no clock. */
  readonly time: number;
  /** Whether everyone has each clue from the start. */
  readonly showsClues?: boolean | undefined;
}

/**
 * A latecomer joins from the first unused seat, and one who left from their own. One who `waits` starts with the next
 * word. `skip` gives up this word, and `leave` the race.
 */
export type RaceMove =
  | Guess
  | { readonly type: 'clue' | 'leave' }
  | { readonly type: 'skip'; readonly reason?: Delay | undefined }
  | { readonly type: 'join'; readonly name: string; readonly waits?: boolean | undefined }
  | { readonly type: 'rename'; readonly name: string };

/** Why a word ended for everyone. `skipped` is the host's doing, and `abandoned` means that all have left. */
type WordEnding = 'all-done' | 'time-up' | 'skipped' | 'abandoned';

/** Why a racer has no more guesses at a word that they neither won nor lost. One who is `late` never had any. */
type StopReason = 'time-up' | 'skipped' | Delay | 'late';

/** What both a racer's state and everyone's view of them hold. */
interface RacerRecord {
  readonly name: string;
  readonly status: 'playing' | 'won' | 'lost' | 'stopped' | 'left';
  readonly stopReason: StopReason | null;
  /** For this word, once everyone is done. */
  readonly points: number;
  readonly score: number;
}

type RacerState = RacerRecord & { readonly board: HangmanState };

interface RacePosition {
  readonly phase: 'guessing' | 'standings' | 'over';
  readonly ending: WordEnding | null;
  /** Counts from 0. */
  readonly round: number;
}

interface RaceState extends RacePosition {
  readonly setup: RaceSetup;
  readonly deadline: number | undefined;
  readonly racers: readonly RacerState[];
  /** The seats that have found this word, the quickest first. */
  readonly finishers: readonly number[];
}

/** How one player is doing, with no letter in it. */
export interface Racer extends RacerRecord, Pick<Finisher, 'seat' | 'place'> {
  /** The share of the hidden tiles that they have turned, from 0 to 1. */
  readonly progress: number;
  readonly mistakes: number;
  readonly lives: number;
}

export interface RaceView extends RacePosition, LetterOptions {
  readonly rounds: number;
  /** When this phase ends, in the match's time, and how long it is in all. */
  readonly clock: { readonly deadline: number; readonly length: number } | null;
  readonly category: string;
  readonly direction: Direction;
  /** The board that everyone may see: blank until everyone is done. */
  readonly tiles: readonly Tile[];
  readonly answer: string | null;
  readonly clue: string;
  /** The viewer's own board. Even a lost one holds no answer until everyone is done. */
  readonly word: HangmanView | null;
  readonly you: Racer | null;
  /** A spectator gets everyone: in seat order while they guess, and then best first. A racer gets the leaders then. */
  readonly racers: readonly Racer[];
  /** Of those who play this word. */
  readonly done: number;
  readonly total: number;
  /** Only in a gentle race: how many of all their tiles they have turned, in per cent. */
  readonly together?: number | undefined;
  readonly moves: HangmanView['moves'];
}

export interface RaceTypes {
  readonly setup: RaceSetup;
  readonly state: RaceState;
  readonly move: RaceMove;
  readonly view: RaceView;
  /** A guess is private, and so has no event. */
  readonly event: { readonly type: 'word-started' | 'word-ended' };
  readonly refusal: HangmanTypes['refusal'];
}

const POINTS_A_LIFE = 100;

type RaceOutcome = Outcome<RaceState, RaceTypes['event'], RaceTypes['refusal']>;

/** Everyone gets the same word on a board of their own. The clock may be made to move early, which skips ahead. */
export const race: Game<RaceTypes> = {
  start(setup) {
    const entrants = setup.names.map((name) => ({ name }));
    return startWord(setup, 0, entrants, 0);
  },
  play,
  view,
  active: ({ racers }) => racers.flatMap(({ status }, seat) => (status === 'playing' ? seat : [])),
  deadline: (state) => state.deadline,
};

type Entrant = Pick<RacerState, 'name'> & Partial<RacerState>;

function blankBoard(setup: RaceSetup, round: number): HangmanState {
  const board = hangman.start({ ...setup, entries: setup.entries.slice(round, round + 1) });
  return setup.showsClues ? { ...board, usedClue: true } : board;
}

function newRacer(name: string, score: number, board: HangmanState): RacerState {
  return { name, score, board, points: 0, status: 'playing', stopReason: null };
}

function startWord(setup: RaceSetup, round: number, entrants: readonly Entrant[], at: number): RaceState {
  const board = blankBoard(setup, round);
  const racers = entrants.map(({ name, score = 0, status }): RacerState => {
    const racer = newRacer(name, score, board);
    return status === 'left' ? { ...racer, status } : racer;
  });
  const deadline = setup.time > 0 ? at + setup.time : undefined;
  return { setup, phase: 'guessing', ending: null, round, deadline, racers, finishers: [] };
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
  const fresh = newRacer(name, earlier?.score ?? 0, blankBoard(setup, round));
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

/** How much of the standings a phone shows. */
const LEADERS = 10;
const GENTLE_LEADERS = 3;
/** Every phone is sent each change of the class's progress, so it moves in steps. */
const PROGRESS_STEP = 5;

/** A hundred viewers ask about each state, and most boards are the same from one state to the next. */
function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, work(key)).get(key) as Value);
}

const boardView = remembered((board: HangmanState) => wordView(board));

/** Built field by field, so that neither the answer nor another racer's letters can reach anyone early. */
const spectatorView = remembered((state: RaceState): RaceView => {
  const { setup, phase, round, deadline } = state;
  const { answer, clue, category } = setup.entries[round] as Entry;
  const isGuessing = phase === 'guessing';
  const letters = lettersFor(setup);
  const solved = letters.tiles(answer);
  const blank = openingTiles(answer, letters);
  const racers = racersOf(state, countHidden(blank));
  const inWord = racers.filter(({ stopReason }) => stopReason !== 'late');
  const progress = inWord.reduce((sum, racer) => sum + racer.progress, 0) / Math.max(1, inWord.length);
  return {
    ...letterOptionsOf(setup),
    phase,
    ending: state.ending,
    round,
    rounds: setup.entries.length,
    clock: deadline === undefined ? null : { deadline, length: isGuessing ? setup.time : STANDINGS_MS },
    category,
    direction: directionOf(answer),
    tiles: isGuessing ? blank : solved,
    answer: isGuessing ? null : answer,
    clue: isGuessing && !setup.showsClues ? '' : clue,
    word: null,
    you: null,
    racers: isGuessing ? racers : racers.toSorted((a, b) => a.place - b.place),
    done: inWord.filter(({ status }) => status !== 'playing').length,
    total: isGuessing ? inWord.length : racers.length,
    ...(setup.isGentle && { together: PROGRESS_STEP * Math.floor((100 * progress) / PROGRESS_STEP) }),
    moves: [],
  };
});

function view(state: RaceState, viewer: Viewer): RaceView {
  const shared = spectatorView(state);
  if (viewer === 'spectator') return shared;
  const isGuessing = state.phase === 'guessing';
  const you = shared.racers.find(({ seat }) => seat === viewer) ?? null;
  const word = you && ownWord(state.racers[viewer] as RacerState, isGuessing);
  const moves = word?.moves ?? [];
  return { ...shared, you, word, moves, racers: isGuessing ? [] : standingsOf(shared).slice(0, LEADERS) };
}

function racersOf({ racers }: RaceState, hidden: number): Racer[] {
  const scores = racers.flatMap(({ status, score }) => (status === 'left' ? [] : score)).sort((a, b) => b - a);
  return racers
    .map(({ name, board, status, stopReason, points, score }, seat): Racer => {
      const { missing, mistakes, lives } = boardView(board);
      const [place, progress] = [1 + scores.indexOf(score), 1 - missing / hidden];
      return { seat, name, status, stopReason, progress, mistakes, lives, points, score, place };
    })
    .filter(({ status }) => status !== 'left');
}

function ownWord({ board, status }: RacerState, isGuessing: boolean): HangmanView {
  const word = boardView(board);
  const moves = status === 'playing' ? word.moves.filter((move) => move !== 'hint') : [];
  if (!isGuessing || word.status !== 'lost') return { ...word, moves };
  return { ...word, moves, answer: null, clue: word.usedClue ? word.clue : '' };
}

export function isGentle({ together }: RaceView): boolean {
  return together !== undefined;
}

/** The leaders, and the player too if they are further down. A gentle race names three, and not how their word went. */
export function standingsOf(view: RaceView): readonly Racer[] {
  const { racers, you } = view;
  if (!isGentle(view)) return you && !racers.some(({ seat }) => seat === you.seat) ? [...racers, you] : racers;
  const scorers = racers.filter(({ score }) => score > 0).sort((a, b) => a.place - b.place);
  return scorers.slice(0, GENTLE_LEADERS).map((racer) => ({ ...racer, points: 0 }));
}

export function isWinner({ place, score }: Racer): boolean {
  return place === 1 && score > 0;
}

/** A racer who came too late for the word, or was removed while still guessing it, has no result. */
export function raceReport({ setup, round, racers }: RaceState): RoundReport {
  const { answer } = setup.entries[round] as Entry;
  const results = racers.flatMap(({ name, board, status, stopReason }, seat) => {
    const hasEnded = status === 'stopped' ? stopReason !== 'late' : boardView(board).status !== 'playing';
    // A clue that everyone was shown is no help.
    const word = { ...boardView(board), ...(setup.showsClues && { usedClue: false }) };
    return hasEnded ? { seat, ...wordResult(name, answer, word) } : [];
  });
  return { round, results };
}
