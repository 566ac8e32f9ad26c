import type { Entry } from '../../core/game.ts';
import type { LetterOptions } from '../../core/letters/letters.ts';
import type { Direction, Tile } from '../../core/letters/tiles.ts';
import type { Finisher } from '../../core/presenter.ts';
import type { Guess, HangmanSetup, HangmanState, HangmanTypes, HangmanView } from '../hangman/rules/types.ts';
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
export type WordEnding = 'all-done' | 'time-up' | 'skipped' | 'abandoned';

/** Why a racer has no more guesses at a word that they neither won nor lost. One who is `late` never had any. */
export type StopReason = 'time-up' | 'skipped' | Delay | 'late';

export type RacePhase = 'guessing' | 'standings' | 'over';

export type RacerStatus = 'playing' | 'won' | 'lost' | 'stopped' | 'left';

export interface RacerState {
  readonly name: string;
  readonly board: HangmanState;
  readonly status: RacerStatus;
  readonly stopReason: StopReason | null;
  readonly points: number;
  readonly score: number;
}

export interface RaceState {
  readonly setup: RaceSetup;
  readonly phase: RacePhase;
  readonly ending: WordEnding | null;
  readonly round: number;
  readonly deadline: number | undefined;
  readonly racers: readonly RacerState[];
  /** The seats that have found this word, the quickest first. */
  readonly finishers: readonly number[];
}

/** How one player is doing, with no letter in it. */
export interface Racer extends Finisher {
  readonly status: RacerStatus;
  readonly stopReason: StopReason | null;
  /** The share of the hidden tiles that they have turned, from 0 to 1. */
  readonly progress: number;
  readonly mistakes: number;
  readonly lives: number;
  /** For this word, once everyone is done. */
  readonly points: number;
}

export interface RaceView extends LetterOptions {
  readonly phase: RacePhase;
  readonly ending: WordEnding | null;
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
  /** Of those who play this word. */
  readonly done: number;
  readonly total: number;
  /** Only in a gentle race: how many of all their tiles they have turned, in per cent. */
  readonly together?: number | undefined;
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
