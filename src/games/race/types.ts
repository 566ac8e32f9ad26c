import type { Entry } from '../../core/entry.ts';
import type { Direction } from '../../core/letters/direction.ts';
import type { LetterOptions } from '../../core/letters/letters.ts';
import type { Tile } from '../../core/letters/tiles.ts';
import type { Guess, HangmanSetup, HangmanState, HangmanTypes, HangmanView } from '../hangman/rules/types.ts';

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
}

/** A latecomer joins from the first unused seat. `skip` gives up this word, and `leave` the race. */
export type RaceMove =
  Guess | { readonly type: 'clue' | 'skip' | 'leave' } | { readonly type: 'join'; readonly name: string };

export type RacePhase = 'guessing' | 'standings' | 'over';

/** `stopped` is a word that the clock or a skip ended. */
export type RacerStatus = 'playing' | 'won' | 'lost' | 'stopped' | 'left';

export interface RacerState {
  readonly name: string;
  readonly board: HangmanState;
  /** Whether they joined after this word had ended. */
  readonly isLate?: boolean;
  readonly status: RacerStatus;
  readonly points: number;
  readonly score: number;
}

export interface RaceState {
  readonly setup: RaceSetup;
  readonly phase: RacePhase;
  readonly round: number;
  readonly deadline: number | undefined;
  readonly racers: readonly RacerState[];
  /** The seats that have found this word, the quickest first. */
  readonly finishers: readonly number[];
}

/** How one player is doing, with no letter in it. */
export interface Racer {
  readonly seat: number;
  readonly name: string;
  readonly status: RacerStatus;
  /** The share of the hidden tiles that they have turned, from 0 to 1. */
  readonly progress: number;
  readonly mistakes: number;
  readonly lives: number;
  readonly usedClue: boolean;
  /** For this word, once everyone is done. */
  readonly points: number;
  readonly score: number;
  /** Counts from 1. Tied players share a place. */
  readonly place: number;
}

export interface RaceView extends LetterOptions {
  readonly phase: RacePhase;
  /** Counts from 0. */
  readonly round: number;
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
  readonly done: number;
  readonly total: number;
  readonly moves: readonly RaceMove['type'][];
}

/** A guess is private, and so has no event. */
export interface RaceEvent {
  readonly type: 'word-started' | 'word-ended';
}

export interface RaceTypes {
  readonly setup: RaceSetup;
  readonly state: RaceState;
  readonly move: RaceMove;
  readonly view: RaceView;
  readonly event: RaceEvent;
  readonly refusal: HangmanTypes['refusal'];
}
