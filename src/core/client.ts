import type { GameName, Games } from '../games/index.ts';
import type { CommonRefusal, Viewer } from './game.ts';
import type { Match } from './match.ts';
import type { About } from './schemas.ts';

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

/** A match as the holder of some seats sees it. `idleViewer` is who looks while none of them may move. */
export function snapshotOf<Name extends GameName>(
  match: Match<Name>,
  holds: (seat: number) => boolean,
  idleViewer: Viewer = 'spectator',
): Snapshot<Name> {
  const { revision, events, isOver } = match;
  const active = match.active.filter(holds);
  return { revision, view: match.view(active[0] ?? idleViewer), events, active, isOver };
}

/** The client of people at one keyboard, who hold every seat that is not a bot's. */
export function localClient<Name extends GameName>(match: Match<Name>): MatchClient<Name> {
  let latest: Snapshot<Name> | undefined;

  function snapshot(): Snapshot<Name> {
    if (latest?.revision !== match.revision) latest = snapshotOf(match, (seat) => !match.isBot(seat));
    return latest;
  }

  return {
    game: match.game,
    id: match.id,
    about: match.about,
    snapshot,
    subscribe: (listener) => match.subscribe(listener),
    pause: () => match.pause(),
    now: () => match.now(),
    async send(move, seat = snapshot().active[0]) {
      if (match.isOver) return 'game-over';
      return seat === undefined || match.isBot(seat) ? 'not-your-turn' : match.play(seat, move);
    },
  };
}
