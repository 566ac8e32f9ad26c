import type { MatchClient } from '../core/client.ts';
import type { RoomGame } from '../games/index.ts';
import type { MatchMessage, RoomView } from './protocol.ts';

export type RoomMatch = { [Name in RoomGame]: MatchClient<Name> }[RoomGame];

/** What a front end shows of a room. It is a new object after each change, apart from the match's own. */
export interface RoomState {
  readonly room: RoomView | null;
  /** Null in the lobby. A new game is a new client. */
  readonly match: RoomMatch | null;
}

/** The way back to the room that a remote reflects. */
export interface Uplink {
  send(move: { readonly match: string; readonly round: number; readonly move: unknown }): Promise<string | undefined>;
  pause(): () => void;
}

/** Turns a room's messages into a state and a MatchClient, for the big screen and for every guest alike. */
export class RemoteMatch {
  state: RoomState = { room: null, match: null };
  readonly #uplink: Uplink;
  readonly #onChange: () => void;
  #update: ((message: MatchMessage) => void) | undefined;

  constructor(uplink: Uplink, onChange: () => void) {
    this.#uplink = uplink;
    this.#onChange = onChange;
  }

  receive(message: MatchMessage | { readonly type: 'room'; readonly room: RoomView }): void {
    if (message.type === 'match' && message.id === this.state.match?.id) {
      this.#update?.(message);
      return;
    }
    this.state = {
      ...this.state,
      ...(message.type === 'room' ? { room: message.room } : { match: this.#open(message) }),
    };
    this.#onChange();
  }

  #open(first: MatchMessage): RoomMatch {
    const listeners = new Set<() => void>();
    let latest = first;
    let receivedAt = performance.now();
    this.#update = (message) => {
      [latest, receivedAt] = [message, performance.now()];
      for (const listener of [...listeners]) listener();
    };
    const client: MatchClient<RoomGame> = {
      game: first.game,
      id: first.id,
      about: first.about,
      snapshot: () => latest.snapshot,
      subscribe(listener) {
        const own = (): void => listener();
        listeners.add(own);
        return () => listeners.delete(own);
      },
      send: (move) => this.#uplink.send({ match: first.id, round: latest.snapshot.view.round, move }) as never,
      pause: () => this.#uplink.pause(),
      now: () => latest.now + (latest.isRunning ? performance.now() - receivedAt : 0),
    };
    return client as RoomMatch;
  }
}
