// What every screen says of the people in a room. The page imports this file, so it holds nothing of Node's.

import type { GameText } from '../text/catalogue.ts';
import type { GuestInfo, RoomView } from './protocol.ts';
import type { RoomClient } from './room-client.ts';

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
