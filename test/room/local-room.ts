import { afterEach, beforeEach, vi } from 'vitest';
import { Room } from '../../src/room/room.ts';
import { openRoomLog } from '../../src/room/room-log.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { playerWith } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

export const text = await loadCatalogue('en');

export const fakeClock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

export function useFakeTime() {
  // The disk is flushed in real time.
  beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
  afterEach(() => vi.useRealTimers());
}

export const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);

/** A room without sockets, whose bots never answer. On a `home` that has it already, it opens again. */
export function localRoom(game, { home = scratchFolder(), id = 'room-1', ...settings } = {}) {
  vi.clearAllTimers();
  const lists = { words: 'otter\nheron', phrases: 'Quick brown vixen\nJudge my vow\nSphinx of quartz' };
  const adviser = { botMove: async () => undefined };
  const player = playerWith({ home, clock: fakeClock, adviser, seed: '1', index: 0n, ...lists, ...settings });
  const room = new Room({ id, game }, { player, text, log: openRoomLog(player.profile.folder, id), clock: fakeClock });

  /** A phone, or the reason why it was not let in. */
  function join(name, token) {
    const guest = room.admit({ name, token });
    if (typeof guest === 'string') return guest;
    const heard = {};
    const connection = { send: (message) => Object.assign(heard, { [message.type]: message }), close() {} };
    room.connect(connection, guest);
    const latest = (type) => {
      wait(0.1);
      return heard[type];
    };
    const view = () => latest('match').snapshot.view;
    return {
      guest,
      heard,
      view,
      token: guest.token,
      room: () => latest('room').room,
      info: (of = guest) => latest('room').room.guests.find(({ id }) => id === of.id),
      drop: () => room.disconnect(connection, guest),
      send(move) {
        const { round } = view();
        return room.play(connection, guest, crypto.randomUUID(), { match: heard.match.id, round, move });
      },
    };
  }

  function startWith(...names) {
    const phones = names.map((name) => join(name));
    room.start();
    return phones;
  }

  return { home, room, player, join, startWith, screen: () => room.game.match.view('spectator') };
}
