import type { CommonRefusal } from '../engine/game.ts';
import type { GameName, Games } from './kinds/index.ts';
import type { About } from './saved-match.ts';

export type Refusal<Name extends GameName> = Games[Name]['refusal'] | CommonRefusal;

/** A match as one client sees it. It is plain JSON, and a new object exactly when something has changed. */
export interface Snapshot<Name extends GameName> {
  /** How many actions have been played. */
  readonly revision: number;
  readonly view: Games[Name]['view'];
  /** What the latest action brought about. */
  readonly events: readonly Games[Name]['event'][];
  /** This client's seats that may move now. */
  readonly active: readonly number[];
  readonly isOver: boolean;
}

/** All that a front end holds of a match, whether it runs here or on another machine. */
export interface MatchClient<Name extends GameName> {
  readonly game: Name;
  readonly id: string;
  readonly about: About;
  snapshot(): Snapshot<Name>;
  /** The listener hears of every revision. Bots and the clock move only while somebody listens. */
  subscribe(listener: () => void): () => void;
  /** `seat` is needed only when several of this client's seats may move, as with buzzers on one keyboard. */
  send(move: Games[Name]['move'], seat?: number): Promise<Refusal<Name> | undefined>;
  /** Stops the clock and the bots until the returned function is called. A guest cannot stop a room's. */
  pause(): () => void;
  /** The match's time in milliseconds, to count down to a deadline in a view. */
  now(): number;
}

export type AnyClient = { [Name in GameName]: MatchClient<Name> }[GameName];
