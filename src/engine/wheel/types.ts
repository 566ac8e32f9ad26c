import type { Entry } from '../entry.ts';
import type { LetterOptions } from '../letters.ts';
import type { RandomState } from '../random.ts';
import type { Seat } from '../seat.ts';
import type { Tile } from '../tiles.ts';
import type { Direction } from '../writing/direction.ts';

export const WHEEL_RULES = ['classic', 'show'] as const;
export type WheelRules = (typeof WHEEL_RULES)[number];

export type Wedge = number | 'bankrupt' | 'lose-turn';

/** Classic rules use only `spin`, `guess` and `over`. */
export type WheelPhase = 'spin' | 'guess' | 'bonus-pick' | 'bonus-solve' | 'over';

export interface WheelSetup extends LetterOptions {
  readonly rules: WheelRules;
  /** One for each round. Under show rules, one more is the bonus round's. */
  readonly entries: readonly Entry[];
  readonly rounds: number;
  readonly seats: readonly Seat[];
  readonly wedges: readonly Wedge[];
  readonly seed: string;
  /** The keys that the list's phrases can hold, sorted so that their order tells nothing. */
  readonly alphabet: readonly string[];
}

/** `pick` is several calls of the bonus round at once: all are played, or none. */
export type WheelMove =
  { readonly type: 'spin' | 'pass' } | { readonly type: 'call' | 'pick' | 'buy' | 'solve'; readonly text: string };

export type WheelMoveType = WheelMove['type'];

export interface WheelState {
  readonly setup: WheelSetup;
  readonly random: RandomState;
  readonly phase: WheelPhase;
  /** Counts from 0. The bonus round is number `setup.rounds`. */
  readonly round: number;
  readonly current: number;
  readonly tiles: readonly Tile[];
  readonly called: readonly string[];
  readonly wrongSolves: readonly string[];
  /** Classic scores, or the money banked under show rules. */
  readonly scores: readonly number[];
  readonly roundScores: readonly number[];
  /** Where the wheel last stopped. */
  readonly wedgeIndex: number | null;
  readonly roundWinners: readonly number[];
  /** Turns in a row on which only vowels remained and nobody could pay for one. */
  readonly stalledTurns: number;
  /** Bonus letters that are chosen and not yet turned. */
  readonly picks: readonly string[];
}

export interface WheelView extends LetterOptions {
  readonly rules: WheelRules;
  readonly seats: readonly Seat[];
  readonly wedges: readonly Wedge[];
  readonly alphabet: readonly string[];
  readonly category: string;
  readonly direction: Direction;
  readonly phase: WheelPhase;
  readonly round: number;
  readonly rounds: number;
  readonly current: number;
  readonly tiles: readonly Tile[];
  /** Keys, in the order they were called, bought or given. */
  readonly called: readonly string[];
  readonly wrongSolves: readonly string[];
  readonly scores: readonly number[];
  readonly roundScores: readonly number[];
  readonly wedgeIndex: number | null;
  readonly wedge: Wedge | null;
  /** What the hidden tiles hold, which the host announces under show rules. */
  readonly remaining: 'vowels' | 'consonants' | null;
  /** What the viewer may do. */
  readonly moves: readonly WheelMoveType[];
  readonly bonus: BonusView | null;
  readonly winners: readonly number[];
}

export interface BonusView {
  readonly picks: readonly string[];
  readonly consonantsLeft: number;
  readonly vowelsLeft: number;
  readonly triesLeft: number;
}

/** `seat` is whose event it is; the host's events carry the current seat. */
export type WheelEvent = { readonly seat: number } & (
  | { readonly type: 'spun'; readonly wedge: Wedge }
  | { readonly type: 'bankrupt'; readonly lost: number }
  | {
      readonly type: 'called' | 'bought';
      readonly key: string;
      readonly found: number;
      /** The change in the player's money, which a vowel makes negative. */
      readonly points: number;
      readonly repeat: boolean;
    }
  | { readonly type: 'wrong-solve'; readonly text: string }
  | { readonly type: 'passed' | 'turn' | 'round-started' | 'bonus-started' | 'over' }
  | { readonly type: 'host-turned' | 'picked'; readonly key: string }
  | { readonly type: 'bonus-turned'; readonly keys: readonly string[]; readonly found: number }
  | { readonly type: 'round-won' | 'bonus-won'; readonly points: number }
  | { readonly type: 'round-unsolved' | 'bonus-lost' }
);

export interface WheelStep {
  readonly event: WheelEvent;
  /** The table just after the event, as a spectator sees it. */
  readonly view: WheelView;
}

/** Moves that the rules do not allow at this point of the game. */
export const PHASE_REFUSALS = [
  'game-over',
  'not-your-turn',
  'classic-rules',
  'spin-first',
  'call-first',
  'pick-first',
  'solve-only',
  'only-vowels',
  'only-consonants',
  'no-money',
  'cannot-pass',
] as const;

export type WheelRefusal =
  | (typeof PHASE_REFUSALS)[number]
  | 'one-character'
  | 'not-callable'
  | 'other-script'
  | 'consonant-needed'
  | 'vowel-needed'
  | 'already-chosen'
  | 'empty-solve';

export interface WheelTypes {
  readonly setup: WheelSetup;
  readonly state: WheelState;
  readonly move: WheelMove;
  readonly view: WheelView;
  readonly event: WheelStep;
  readonly refusal: WheelRefusal;
}
