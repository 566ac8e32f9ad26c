import type { Clock } from '../core/clock.ts';
import type { HostMessage, MatchMessage, RoomView } from './protocol.ts';
import type { Member } from './roster.ts';
import type { Table } from './table.ts';

/** A way to one screen. */
export interface Line {
  send(message: HostMessage): void;
  close(): void;
}

interface Watcher {
  /** Nobody, on a big screen that only presents. */
  readonly member: Member | undefined;
  /** What was last sent, so that nothing is sent twice. */
  told?: { readonly match: string; readonly revision: number; readonly content: string };
}

export interface Show {
  table(): Table | undefined;
  room(): Omit<RoomView, 'you'>;
}

/** Changes that can wait go out together, this often at most. A hundred racers make many. */
const BATCH_MS = 100;

/** Keeps every screen of a room up to date, each with its own view and no other. */
export class Broadcaster {
  readonly #watchers = new Map<Line, Watcher>();
  readonly #show: Show;
  readonly #clock: Clock;
  #toldRoom = '';
  #callOff: (() => void) | undefined;

  constructor(show: Show, clock: Clock) {
    this.#show = show;
    this.#clock = clock;
  }

  linesOf(member: Member): Line[] {
    return [...this.#watchers].flatMap(([line, watcher]) => (watcher.member === member ? line : []));
  }

  add(line: Line, member: Member | undefined): void {
    this.#watchers.set(line, { member });
    line.send({ type: 'room', room: { ...this.#show.room(), you: member?.id ?? null } });
    this.tell(line);
  }

  /** Says whether the line was there. */
  remove(line: Line): boolean {
    return this.#watchers.delete(line);
  }

  /** Ends every line, with a last message. */
  dismiss(message: HostMessage): void {
    this.#callOff?.();
    const lines = [...this.#watchers.keys()];
    this.#watchers.clear();
    for (const line of lines) {
      line.send(message);
      line.close();
    }
  }

  tellAllSoon(): void {
    this.#callOff ??= this.#clock.after(BATCH_MS, () => this.tellAll());
  }

  tellAll(): void {
    this.#callOff?.();
    this.#callOff = undefined;
    const room = this.#show.room();
    const content = JSON.stringify(room);
    const isRoomChanged = content !== this.#toldRoom;
    this.#toldRoom = content;
    for (const [line, { member }] of [...this.#watchers]) {
      if (isRoomChanged) line.send({ type: 'room', room: { ...room, you: member?.id ?? null } });
      this.tell(line);
    }
  }

  /** Sends one screen the match, if it looks any different from there. */
  tell(line: Line): void {
    const table = this.#show.table();
    const watcher = this.#watchers.get(line);
    if (!table || !watcher) return;
    const { game, id, about, isRunning } = table.match;
    const { revision, events, ...shown } = table.snapshotFor(watcher.member);
    const { told } = watcher;
    const content = JSON.stringify([id, shown, isRunning]);
    const news = told?.match === id && told.revision !== revision ? events : [];
    if (content === told?.content && news.length === 0) return;
    watcher.told = { match: id, revision, content };
    const snapshot = { ...shown, revision, events: news };
    line.send({ type: 'match', game, id, about, snapshot, now: table.match.now(), isRunning } satisfies MatchMessage);
  }
}
