import type { Entry, Seat } from '../../../core/game.ts';
import type { LetterOptions } from '../../../core/letters/letters.ts';
import type { Direction, Tile } from '../../../core/letters/tiles.ts';
import type { RandomState } from '../../../core/random.ts';

export const WHEEL_RULES = ['classic', 'show', 'primetime'] as const;
export type WheelRules = (typeof WHEEL_RULES)[number];

/** How the rule sets differ. Code asks these, and never for a rule set's name. */
export interface Traits {
  /** Whether digits and punctuation are hidden and called, as letters are. */
  readonly hidesMarks: boolean;
  /** Whether a hit pays for each of its tiles, or once. */
  readonly paysEachTile: boolean;
  readonly hasRounds: boolean;
  /** Whether points gather in `roundScores`, and reach `scores` only when a round is won. */
  readonly hasRoundPurses: boolean;
  /** Whether a spin is for a consonant, and vowels are bought. */
  readonly sellsVowels: boolean;
  readonly allowsSolving: boolean;
  /** Whether it has clocks that a player may turn off. */
  readonly hasClocks: boolean;
}

export type Wedge = number | 'bankrupt' | 'lose-turn' | 'mystery';

/** `mystery` is a `spin` round with the mystery wedge on its wheel. */
export type RoundKind = 'spin' | 'mystery' | 'final' | 'toss-up' | 'bonus';

/** One board of a game. */
export interface Part {
  readonly kind: RoundKind;
  /** Counts from 0. A toss-up has the number of the round that follows it, and the bonus round is number `rounds`. */
  readonly round: number;
  /** Its phrase's place in the setup. For a bonus round, that of the first choice. */
  readonly entry: number;
  readonly wedges: readonly Wedge[];
  /** The least that its winner banks. */
  readonly prize: number;
}

/** What the game waits for. */
export type WheelPhase =
  | 'spin'
  | 'guess'
  /** The clock turns tiles, and anyone who is not locked out may buzz. */
  | 'toss-up'
  /** After a buzz, or on a player's turn when there are no clocks. */
  | 'toss-up-solve'
  | 'mystery'
  | 'final-spin'
  | 'final-call'
  | 'final-solve'
  | 'bonus-choice'
  | 'bonus-pick'
  | 'bonus-solve'
  | 'over';

export interface WheelSetup extends LetterOptions {
  readonly rules: WheelRules;
  /** In the order of play, with the bonus round's choices last. */
  readonly entries: readonly Entry[];
  readonly rounds: number;
  readonly seats: readonly Seat[];
  readonly wedges: readonly Wedge[];
  readonly seed: string;
  /** The keys that the list's phrases can hold, sorted so that their order tells nothing. */
  readonly alphabet: readonly string[];
  /** Without it, turns and tries replace the rule set's clocks. */
  readonly isTimed?: boolean | undefined;
}

/** `give-up` is "I don't know". `keep` and `gamble` answer the mystery wedge. */
export const BARE_MOVES = [
  'spin',
  'pass',
  'buzz',
  'keep',
  'gamble',
  'give-up',
  'clue',
  'skip',
  'end-toss-up',
  'drop-clocks',
] as const;
/** `pick` is several calls of the bonus round at once: all are played, or none. */
export const TEXT_MOVES = ['call', 'pick', 'buy', 'solve'] as const;
export type TypedMove = (typeof TEXT_MOVES)[number];

/**
 * No view offers these: `skip` gives up a player's turn in any phase, and `end-toss-up` a toss-up that waits for a buzz.
 * With `drop-clocks`, a front end that has no clock takes over a timed game. `sit` gives a seat, or the first unused
 * one, to another player or name, at any time.
 */
export type WheelMove =
  | { readonly type: (typeof BARE_MOVES)[number] }
  | { readonly type: TypedMove; readonly text: string }
  | { readonly type: 'choose'; readonly choice: number }
  | { readonly type: 'sit'; readonly player: Seat };

/** Why a seat is out of a toss-up. */
export type LockOutReason = 'wrong-solve' | 'time-up' | 'gave-up' | 'skipped';

export type WheelMoveType = WheelMove['type'];

/** A running clock, in the match's time. */
export type Timer = Readonly<Record<'from' | 'until', number>>;

/** The part of the state that everybody sees as it is. */
interface OpenState {
  readonly phase: WheelPhase;
  /** Whose turn it is. It means nothing while a toss-up waits for a buzz. */
  readonly current: number;
  /** Empty while the bonus category is being chosen. */
  readonly tiles: readonly Tile[];
  /** Keys, in the order they were called, bought or given. */
  readonly called: readonly string[];
  readonly wrongSolves: readonly string[];
  /** The bank, where there are round purses. */
  readonly scores: readonly number[];
  readonly roundScores: readonly number[];
  /** Where the wheel last stopped. */
  readonly wedgeIndex: number | null;
  readonly isTimed: boolean;
  /** A countdown, or in the `toss-up` phase the wait for the next tile. */
  readonly timer: Timer | null;
}

interface TossUp {
  /** The seats that are out of it, and for each the reason. */
  readonly lockedOut: readonly number[];
  readonly reasons: readonly LockOutReason[];
  /** The places that it has turned, in order. */
  readonly turned: readonly number[];
}

export interface WheelState extends OpenState {
  readonly setup: WheelSetup;
  /** The board in play, and those still to come. */
  readonly part: Part;
  readonly upcoming: readonly Part[];
  readonly random: RandomState;
  readonly isClueShown: boolean;
  readonly roundWinners: readonly number[];
  /** Turns in a row on which nothing could be turned. */
  readonly stalledTurns: number;
  /** Bonus letters that are chosen and not yet turned. */
  readonly picks: readonly string[];
  readonly tossUp: TossUp;
  readonly tossUpWinner: number | null;
  /** The points that a hit on the mystery wedge has on offer. */
  readonly offer: number | null;
  readonly finalValue: number | null;
  /** The bonus round's prize, once it is known. */
  readonly bonusPrize: number | null;
}

export interface WheelView extends LetterOptions, OpenState {
  /** Only for naming the rule set and dealing another game of it. Its behaviour is in `traits`. */
  readonly rules: WheelRules;
  readonly traits: Traits;
  readonly seats: readonly Seat[];
  /** This round's wheel. */
  readonly wedges: readonly Wedge[];
  readonly alphabet: readonly string[];
  readonly category: string;
  /** Null until somebody asks for it. */
  readonly clue: string | null;
  readonly direction: Direction;
  readonly roundKind: RoundKind;
  readonly round: number;
  readonly rounds: number;
  /** The least that this board's winner banks: all of it, in a toss-up. */
  readonly prize: number;
  readonly wedge: Wedge | null;
  /** What a hit pays: the wedge's points before a call, and the fixed value all through the final round. */
  readonly value: number | null;
  /** What the hidden tiles hold, which the host announces where vowels are bought. */
  readonly remaining: 'vowels' | 'consonants' | null;
  /** What the viewer may do. */
  readonly moves: readonly WheelMoveType[];
  readonly tossUp: TossUp | null;
  /** In the `mystery` phase: the points to keep, and the prize that may be under the wedge. */
  readonly mystery: { readonly offer: number; readonly prize: number } | null;
  readonly bonus: BonusView | null;
  readonly winners: readonly number[];
}

export interface BonusView {
  /** What there is to choose from, in the `bonus-choice` phase. A list may have no categories, or only one. */
  readonly choices: readonly { readonly category: string; readonly words: number }[];
  /** Null while the envelope is sealed. */
  readonly prize: number | null;
  readonly hasEnvelope: boolean;
  readonly picks: readonly string[];
  readonly consonantsLeft: number;
  readonly vowelsLeft: number;
  /** Null under a clock, which allows any number. */
  readonly triesLeft: number | null;
}

/** `seat` is whose event it is; the host's events carry the current seat. `points` is a change in that seat's money. */
export type WheelEvent = { readonly seat: number } & (
  | { readonly type: 'spun'; readonly wedge: Wedge }
  | { readonly type: 'bankrupt'; readonly lost: number }
  | {
      readonly type: 'called' | 'bought';
      readonly key: string;
      readonly found: number;
      readonly points: number;
      readonly repeat: boolean;
    }
  | { readonly type: 'wrong-solve'; readonly text: string }
  | { readonly type: 'passed' | 'skipped' | 'gave-up' | 'time-up' | 'turn' | 'clue' | 'clocks-dropped' | 'over' }
  | { readonly type: 'toss-up-started' | 'round-started' | 'bonus-started' }
  | { readonly type: 'tile-turned'; readonly place: number }
  | { readonly type: 'buzzed' | 'locked-out' | 'toss-up-unsolved' }
  /** After `mystery-turned` with no points, `bankrupt` follows. */
  | { readonly type: 'mystery-kept' | 'mystery-turned'; readonly points: number }
  | { readonly type: 'final-value'; readonly value: number }
  | { readonly type: 'host-turned' | 'picked'; readonly key: string }
  | { readonly type: 'bonus-chosen'; readonly choice: number }
  | { readonly type: 'bonus-turned'; readonly keys: readonly string[]; readonly found: number }
  | { readonly type: 'toss-up-won' | 'round-won' | 'bonus-won'; readonly points: number }
  /** Where there is an envelope, `bonus-solved` stands for `bonus-won`, and `envelope-opened` follows a win or a loss. */
  | { readonly type: 'round-unsolved' | 'bonus-solved' | 'bonus-lost' }
  | { readonly type: 'envelope-opened'; readonly prize: number; readonly points: number }
);

export interface WheelStep {
  readonly event: WheelEvent;
  /** The game just after the event, as a spectator sees it. */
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
  'buzz-first',
  'no-clue',
  'not-now',
] as const;

export type WheelRefusal =
  | (typeof PHASE_REFUSALS)[number]
  | 'one-character'
  | 'not-callable'
  | 'other-script'
  | 'consonant-needed'
  | 'vowel-needed'
  | 'already-chosen'
  | 'no-such-choice'
  | 'empty-solve';

export interface WheelTypes {
  readonly setup: WheelSetup;
  readonly state: WheelState;
  readonly move: WheelMove;
  readonly view: WheelView;
  readonly event: WheelStep;
  readonly refusal: WheelRefusal;
}
