import type { Clock } from '../core/platform.ts';
import type { HostMessage, Rejection } from './protocol.ts';
import type { Room } from './room.ts';
import type { Guest } from './roster.ts';

/** To one screen. */
export interface Connection {
  send(message: HostMessage): void;
  close(): void;
}

export function reject(connection: Connection, reason: Rejection): void {
  connection.send({ type: 'rejected', reason });
  connection.close();
}

interface Recipient {
  /** Nobody, on a big screen that only presents. */
  readonly guest: Guest | undefined;
  /** What was last sent, so that nothing is sent twice. */
  told?: { readonly match: string; readonly revision: number; readonly content: string };
}

/** Changes that can wait go out together, this often at most. A hundred racers make many. */
const BATCH_MS = 100;

/** Keeps every screen of a room up to date, each with its own view and no other. */
export class Broadcaster {
  readonly #recipients = new Map<Connection, Recipient>();
  readonly #room: Room;
  readonly #clock: Clock;
  #toldRoom = '';
  #callOff: (() => void) | undefined;

  constructor(room: Room, clock: Clock) {
    this.#room = room;
    this.#clock = clock;
  }

  add(connection: Connection, guest: Guest | undefined): void {
    this.#recipients.set(connection, { guest });
    connection.send({ type: 'room', room: { ...this.#room.view(), you: guest?.id ?? null } });
    this.tell(connection);
  }

  /** Says whether the connection was there. */
  remove(connection: Connection): boolean {
    return this.#recipients.delete(connection);
  }

  /** Ends a guest's connection, or with no guest everyone's, and tells them why. */
  dismiss(reason: Rejection, guest?: Guest): void {
    if (!guest) this.#callOff?.();
    for (const [connection, recipient] of this.#recipients) {
      if (guest && recipient.guest !== guest) continue;
      this.#recipients.delete(connection);
      reject(connection, reason);
    }
  }

  tellAllSoon(): void {
    this.#callOff ??= this.#clock.after(BATCH_MS, () => this.tellAll());
  }

  tellAll(): void {
    this.#callOff?.();
    this.#callOff = undefined;
    const room = this.#room.view();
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
    const seated = this.#room.game;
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
    connection.send({ type: 'match', game, id, about, snapshot, now: seated.match.now(), isRunning });
  }
}
