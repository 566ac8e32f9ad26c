import type { LetterOptions } from '../letters.ts';
import type { RandomState } from '../random.ts';
import type { Tile } from '../tiles.ts';

export const WHEEL_RULES = ['classic', 'show'] as const;
export type WheelRules = (typeof WHEEL_RULES)[number];

/** Gender changes only the wording around a player's name, never the play. */
export const GENDERS = ['f', 'm', 'n', 'female', 'male', 'neutral'] as const;
export type Gender = (typeof GENDERS)[number];

export type Wedge = number | 'bankrupt' | 'lose-turn';

/** Classic rules use only `spin`, `guess` and `over`. */
export type WheelPhase = 'spin' | 'guess' | 'bonus-pick' | 'bonus-solve' | 'over';

export interface WheelSetup extends LetterOptions {
  readonly rules: WheelRules;
  /** One for each round. Under show rules, one more is the bonus round's. */
  readonly phrases: readonly string[];
  readonly rounds: number;
  readonly seats: number;
  readonly wedges: readonly Wedge[];
  readonly seed: string;
}

export type WheelMove =
  { readonly type: 'spin' | 'pass' } | { readonly type: 'call' | 'buy' | 'solve'; readonly text: string };

export type WheelAction = WheelMove['type'];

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

export interface WheelView {
  readonly rules: WheelRules;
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
  /** What the current player may do. Empty only when the game is over. */
  readonly actions: readonly WheelAction[];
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
  /** The table just after the event. */
  readonly view: WheelView;
}

/** Moves that the rules do not allow at this point of the game. */
export const PHASE_REFUSALS = [
  'game-over',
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
  | 'consonant-needed'
  | 'vowel-needed'
  | 'already-chosen'
  | 'empty-solve';

export type WheelResult =
  | { readonly refusal: WheelRefusal }
  | { readonly refusal?: undefined; readonly state: WheelState; readonly steps: readonly WheelStep[] };
