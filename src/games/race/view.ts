import type { Entry, Viewer } from '../../core/game.ts';
import { letterOptionsOf, lettersFor } from '../../core/letters/letters.ts';
import { countHidden, directionOf } from '../../core/letters/tiles.ts';
import type { RoundReport } from '../../core/match.ts';
import { openingTiles, view as wordView } from '../hangman/rules/board.ts';
import type { HangmanState, HangmanView } from '../hangman/rules/types.ts';
import { wordResult } from '../hangman/word-result.ts';
import { type Racer, type RacerState, type RaceState, type RaceView, STANDINGS_MS } from './types.ts';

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

export const boardView = remembered((board: HangmanState) => wordView(board));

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

export function view(state: RaceState, viewer: Viewer): RaceView {
  const shared = spectatorView(state);
  if (viewer === 'spectator') return shared;
  const isGuessing = state.phase === 'guessing';
  const you = shared.racers.find(({ seat }) => seat === viewer) ?? null;
  const word = you && ownWord(state.racers[viewer] as RacerState, isGuessing);
  const moves = word?.moves.filter((move) => move !== 'hint') ?? [];
  return { ...shared, you, word, moves, racers: isGuessing ? [] : standingsOf(shared).slice(0, LEADERS) };
}

function racersOf({ racers }: RaceState, hidden: number): Racer[] {
  const scores = racers
    .filter(({ status }) => status !== 'left')
    .map(({ score }) => score)
    .sort((a, b) => b - a);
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
