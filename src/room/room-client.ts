import type { MatchClient } from '../core/client.ts';
import type { RoomGame } from '../games/index.ts';
import type { HostMessage, MatchMessage, MoveRequest, RoomView } from './protocol.ts';

export type RoomMatch = { [Name in RoomGame]: MatchClient<Name> }[RoomGame];

/** What a front end shows of a room. It is a new object after each change, apart from the match's own. */
export interface RoomState {
  readonly room: RoomView | null;
  /** Null in the lobby. A new game is a new client. */
  readonly match: RoomMatch | null;
}

/** Turns a room's messages into a state and a MatchClient, for the big screen and for every guest alike. */
export abstract class RoomClient<Own = object> {
  readonly #listeners = new Set<() => void>();
  #state: RoomState & Own;
  #update: ((message: MatchMessage) => void) | undefined;

  constructor(own: Own) {
    this.#state = { ...own, room: null, match: null };
  }

  readonly state = (): RoomState & Own => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Gives the refusal, if there is one. */
  protected abstract sendMove(request: MoveRequest): Promise<string | undefined>;

  /** Stops the match until the returned function is called, if this client may. */
  protected hold(): () => void {
    return () => {};
  }

  protected set(changes: Partial<Own> | Partial<RoomState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }

  protected receive(message: HostMessage): void {
    if (message.type === 'room') this.set({ room: message.room });
    if (message.type !== 'match') return;
    if (message.id === this.#state.match?.id) this.#update?.(message);
    else this.set({ match: this.#open(message) });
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
      send: (move) => this.sendMove({ match: first.id, round: latest.snapshot.view.round, move }) as never,
      pause: () => this.hold(),
      now: () => latest.now + (latest.isRunning ? performance.now() - receivedAt : 0),
    };
    return client as RoomMatch;
  }
}
