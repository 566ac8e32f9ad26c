import type { Clock } from '../core/platform.ts';
import type { HostMessage, MatchMessage, RoomView } from './protocol.ts';
import type { Guest } from './roster.ts';
import type { SeatedMatch } from './seated-match.ts';

/** To one screen. */
export interface Connection {
  send(message: HostMessage): void;
  close(): void;
}

interface Recipient {
  /** Nobody, on a big screen that only presents. */
  readonly guest: Guest | undefined;
  /** What was last sent, so that nothing is sent twice. */
  told?: { readonly match: string; readonly revision: number; readonly content: string };
}

export interface Sources {
  game(): SeatedMatch | undefined;
  room(): Omit<RoomView, 'you'>;
}

/** Changes that can wait go out together, this often at most. A hundred racers make many. */
const BATCH_MS = 100;

/** Keeps every screen of a room up to date, each with its own view and no other. */
export class Broadcaster {
  readonly #recipients = new Map<Connection, Recipient>();
  readonly #sources: Sources;
  readonly #clock: Clock;
  #toldRoom = '';
  #callOff: (() => void) | undefined;

  constructor(sources: Sources, clock: Clock) {
    this.#sources = sources;
    this.#clock = clock;
  }

  connectionsOf(guest: Guest): Connection[] {
    return [...this.#recipients].flatMap(([connection, recipient]) => (recipient.guest === guest ? connection : []));
  }

  add(connection: Connection, guest: Guest | undefined): void {
    this.#recipients.set(connection, { guest });
    connection.send({ type: 'room', room: { ...this.#sources.room(), you: guest?.id ?? null } });
    this.tell(connection);
  }

  /** Says whether the connection was there. */
  remove(connection: Connection): boolean {
    return this.#recipients.delete(connection);
  }

  /** Ends every connection, with a last message. */
  dismiss(message: HostMessage): void {
    this.#callOff?.();
    const connections = [...this.#recipients.keys()];
    this.#recipients.clear();
    for (const connection of connections) {
      connection.send(message);
      connection.close();
    }
  }

  tellAllSoon(): void {
    this.#callOff ??= this.#clock.after(BATCH_MS, () => this.tellAll());
  }

  tellAll(): void {
    this.#callOff?.();
    this.#callOff = undefined;
    const room = this.#sources.room();
    const content = JSON.stringify(room);
    const isRoomChanged = content !== this.#toldRoom;
    this.#toldRoom = content;
    for (const [connection, { guest }] of [...this.#recipients]) {
      if (isRoomChanged) connection.send({ type: 'room', room: { ...room, you: guest?.id ?? null } });
      this.tell(connection);
    }
  }

  /** Sends one screen the match, if it looks any different from there. */
  tell(connection: Connection): void {
    const seated = this.#sources.game();
    const recipient = this.#recipients.get(connection);
    if (!seated || !recipient) return;
    const { game, id, about, isRunning } = seated.match;
    const { revision, events, ...shown } = seated.snapshotFor(recipient.guest);
    const { told } = recipient;
    const content = JSON.stringify([id, shown, isRunning]);
    const news = told?.match === id && told.revision !== revision ? events : [];
    if (content === told?.content && news.length === 0) return;
    recipient.told = { match: id, revision, content };
    const snapshot = { ...shown, revision, events: news };
    connection.send({
      type: 'match',
      game,
      id,
      about,
      snapshot,
      now: seated.match.now(),
      isRunning,
    } satisfies MatchMessage);
  }
}
