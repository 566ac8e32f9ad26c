/** A word or phrase to play. Text is in NFC with tidy spaces, and an absent clue or category is empty. */
export interface Entry {
  readonly answer: string;
  readonly clue: string;
  readonly category: string;
  /** Other answers that are as right, as `couch` is for `sofa/couch`. The board shows none of them. */
  readonly alternatives?: readonly string[] | undefined;
}

/** How hard a word is, or how well a bot plays. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const MANNERS = ['bold', 'dreamy', 'exact', 'cheery', 'gruff', 'calm'] as const;
export type BotManner = (typeof MANNERS)[number];

/** A player at a table. Gender and a bot's manner change only the wording, never the play. */
export interface Seat {
  readonly name: string;
  readonly gender?: 'f' | 'm' | undefined;
  readonly bot?: Level | undefined;
  readonly manner?: BotManner | undefined;
}

/** Who is looking: a seat, counted from 0, or someone who only watches. */
export type Viewer = number | 'spectator';

/** The clock's only move. The game knows what was due. */
export const TICK = { type: 'tick' } as const;

/** `at` is milliseconds of play since the start. It stands still while a match is paused. */
export type Action<Move> =
  | { readonly seat: number; readonly at: number; readonly move: Move }
  | { readonly seat: 'clock'; readonly at: number; readonly move: typeof TICK };

/** Refusals that any game can give. */
export type CommonRefusal = 'game-over' | 'not-your-turn';

export type Outcome<State, Event, Refusal> =
  | { readonly refusal: Refusal | CommonRefusal }
  | { readonly refusal?: undefined; readonly state: State; readonly events: readonly Event[] };

/** The types that a game is made of. All but `state` are plain JSON. */
export interface GameTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly move: { readonly type: string };
  readonly view: unknown;
  readonly event: unknown;
  readonly refusal: string;
}

/** The rules of a game. The same setup and actions always give the same state. */
export interface Game<Types extends GameTypes> {
  start(setup: Types['setup']): Types['state'];
  /** Events are public: what only one seat may know belongs in its view. */
  play(state: Types['state'], action: Action<Types['move']>): Outcome<Types['state'], Types['event'], Types['refusal']>;
  /** All that a front end needs to show the game to one viewer, with that viewer's legal moves. */
  view(state: Types['state'], viewer: Viewer): Types['view'];
  /** The seats that may move now. */
  active(state: Types['state']): readonly number[];
  /** When the clock moves next. */
  deadline(state: Types['state']): number | undefined;
}

/** A game is over when neither a seat nor the clock can move. */
export function isOver<Types extends GameTypes>(game: Game<Types>, state: Types['state']): boolean {
  return game.active(state).length === 0 && game.deadline(state) === undefined;
}
