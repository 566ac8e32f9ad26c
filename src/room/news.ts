import type { Catalogue } from '../text/catalogue.ts';
import type { RoomView } from './protocol.ts';

/** What everyone is told of a change in the room. `now` is the match's time. */
export function roomNews(before: RoomView, after: RoomView, now: number, say: Catalogue['room']): string[] {
  const earlier = new Map(before.guests.map((guest) => [guest.id, guest]));
  const ofGuests = after.guests.flatMap(({ id, name, isPresent, isUp, isBotPlaying, idleDeadline }) => {
    const was = earlier.get(id);
    if (!was) return [];
    const seconds = Math.ceil(((idleDeadline ?? 0) - now) / 1000);
    return [
      name !== was.name && say.renamed(was.name, name),
      isPresent !== was.isPresent && (isPresent ? say.isBack(name) : say.isAway(name)),
      isUp && isBotPlaying && !was.isBotPlaying && say.botPlays(name),
      isPresent && idleDeadline !== null && was.idleDeadline === null && say.idle(name, seconds),
    ];
  });
  const removals = after.removed.map(({ id, name }) => earlier.has(id) && say.removed(name));
  const pause = after.isPaused !== before.isPaused && (after.isPaused ? say.paused : say.goesOn);
  return [...ofGuests, ...removals, pause].filter((news) => news !== false);
}
