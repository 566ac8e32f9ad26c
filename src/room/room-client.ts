// A room as every screen has it, and what each says of the people in it. The page imports this file.

import type { MatchClient } from '../core/client.ts';
import type { RoomGame } from '../games/index.ts';
import type { GameText } from '../text/catalogue.ts';
import type { GuestInfo, HostMessage, MatchMessage, RoomView } from './protocol.ts';
import type { MoveRequest } from './socket-gate.ts';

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

  /** The listener also hears of each change in the match. */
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
    this.#publish();
  }

  protected receive(message: HostMessage): void {
    if (message.type === 'room') this.set({ room: message.room });
    if (message.type !== 'match') return;
    if (message.id === this.#state.match?.id) this.#update?.(message);
    else this.set({ match: this.#open(message) });
  }

  #publish(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  #open(first: MatchMessage): RoomMatch {
    let latest = first;
    let receivedAt = performance.now();
    this.#update = (message) => {
      [latest, receivedAt] = [message, performance.now()];
      this.#publish();
    };
    const client: MatchClient<RoomGame> = {
      game: first.game,
      id: first.id,
      about: first.about,
      snapshot: () => latest.snapshot,
      subscribe: this.subscribe,
      send: (move) => this.sendMove({ match: first.id, round: latest.snapshot.view.round, move }) as never,
      pause: () => this.hold(),
      now: () => latest.now + (latest.isRunning ? performance.now() - receivedAt : 0),
    };
    return client as RoomMatch;
  }
}

type Say = GameText['room'];

/** Only a host gives this, and so hears of held names and of those who ask to come back. */
export type DescribeHeld = (guest: GuestInfo) => string;

const SHOWN_MS = 6000;
const MOST_SHOWN = 2;

export function ownGuest(room: RoomView | null | undefined): GuestInfo | undefined {
  return room?.guests.find(({ id }) => id === room.you);
}

/** Those who are away do not count. */
export function countPlayers({ guests }: RoomView, { roomStage }: GameText): string {
  return roomStage.players(guests.filter(({ isPresent }) => isPresent).length);
}

/** Who plays a seat, beginning with whoever takes its next turn. */
export function membersOf(room: RoomView | undefined, seat: number): GuestInfo[] {
  return (room?.guests ?? []).filter((guest) => guest.seat === seat).sort((a, b) => Number(b.isUp) - Number(a.isUp));
}

/** A word or two for a seat's card or lane, if anything is amiss there. */
export function seatStatus(room: RoomView | undefined, seat: number, { roomStage: say }: GameText): string {
  const [up] = membersOf(room, seat);
  const removed = room?.removed.find((guest) => guest.seat === seat);
  if (!up) return removed ? `${say.removed}: ${removed.name}` : '';
  if (up.isBotPlaying) return say.botPlaying;
  if (!up.isPresent) return say.away;
  return up.idleDeadline === null ? '' : say.idle;
}

/** What is told of a change in the room, with the viewer's own news last. `now` is the match's time. */
export function roomNews(
  before: RoomView,
  after: RoomView,
  now: number,
  say: Say,
  describeHeld?: DescribeHeld,
): string[] {
  const earlier = new Map(before.guests.map((guest) => [guest.id, guest]));
  const wasAsking = new Set(before.removed.map(({ id, isAsking }) => isAsking && id));
  const ofRemoved = after.removed.flatMap(({ id, name, isAsking }) => [
    earlier.has(id) && say.removed(name),
    describeHeld && isAsking && !wasAsking.has(id) && say.asksBack(name),
  ]);
  const isOwn = ({ id }: GuestInfo): boolean => id === after.you;
  const ofGuests = after.guests
    .toSorted((a, b) => Number(isOwn(a)) - Number(isOwn(b)))
    .flatMap((guest) => {
      const { id, name, isPresent, isUp, isBotPlaying, idleDeadline } = guest;
      const was = earlier.get(id);
      if (!was) return guest.isNameHeld && (describeHeld?.(guest) ?? (isOwn(guest) && say.yourNameHeld(name)));
      const isWarned = isPresent && idleDeadline !== null && was.idleDeadline === null;
      return [
        name !== was.name && say.renamed(was.name, name),
        isPresent !== was.isPresent && (isPresent ? say.isBack(name) : say.isAway(name)),
        isUp && isBotPlaying && !was.isBotPlaying && say.botPlays(name),
        isWarned && (isOwn(guest) || !after.isGentle) && say.idle(name, Math.ceil((idleDeadline - now) / 1000)),
      ];
    });
  return [...ofRemoved, ...ofGuests].filter((news) => typeof news === 'string');
}

/** Tells of each change in a room, until the returned function is called. */
export function followNews(
  source: RoomClient,
  say: Say,
  tell: (news: string[], before: RoomView, after: RoomView) => void,
  describeHeld?: DescribeHeld,
): () => void {
  let told: RoomView | undefined;
  function hear(): void {
    const { room, match } = source.state();
    if (!room || room === told) return;
    const before = told ?? { ...room, guests: [] };
    told = room;
    tell(roomNews(before, room, match?.now() ?? 0, say, describeHeld), before, room);
  }
  hear();
  return source.subscribe(hear);
}

/** For a screen: the latest news stays for a few seconds, and a warning to the viewer for as long as it holds. */
export function showNews(source: RoomClient, say: Say, show: (news: string) => void, held?: DescribeHeld): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown: string[] = [];
  function keep(news: string[]): void {
    shown = news;
    show(news.join(' '));
  }
  function tell(news: string[], ...views: RoomView[]): void {
    const [wasWarned, isWarned] = views.map((room) => Boolean(ownGuest(room)?.idleDeadline));
    if (wasWarned ? isWarned : news.length === 0) return;
    clearTimeout(timer);
    keep([...(wasWarned ? [] : shown), ...news].slice(isWarned ? -1 : -MOST_SHOWN));
    if (!isWarned) timer = setTimeout(keep, SHOWN_MS, []);
  }
  const stop = followNews(source, say, tell, held);
  return () => {
    clearTimeout(timer);
    stop();
  };
}
