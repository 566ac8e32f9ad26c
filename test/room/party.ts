import { onTestFinished, vi } from 'vitest';
import { GuestClient } from '../../src/room/guest.ts';
import { Host } from '../../src/room/host.ts';
import { parseAddress } from '../../src/room/protocol.ts';
import { dialler } from '../../src/room/terminal-guest.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { playerWith } from '../player.ts';

export const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 5 });

/** Real time, which a test can also jump ahead. */
function jumpingClock() {
  const timers = new Set();
  let ahead = 0;
  const now = () => Math.round(performance.now()) + ahead;
  return {
    now,
    after(milliseconds, callback) {
      const cancel = () => timers.delete(timer) && clearTimeout(timeout);
      const timer = { due: now() + milliseconds, fire: () => timers.has(timer) && [cancel(), callback()] };
      const timeout = setTimeout(timer.fire, milliseconds);
      timers.add(timer);
      return cancel;
    },
    jump(milliseconds) {
      ahead += milliseconds;
      for (const timer of [...timers]) if (timer.due <= now()) timer.fire();
    },
  };
}

/** A room on the loopback address. Options beyond the room's own are a visit's. */
export async function openRoom({ game = 'race', name, report, url, port = 0, ...options } = {}) {
  const clock = jumpingClock();
  const player = playerWith({ index: 0n, seed: 'room', clock, ...options });
  const host = await Host.open(
    { game, name, report, url, bind: '127.0.0.1', port },
    { player, clock, text: await loadCatalogue('en') },
  );
  onTestFinished(() => host.close());
  const address = parseAddress(`127.0.0.1:${host.options.port}/${host.options.code}`);

  /** A guest who keeps every byte received, and whose socket can be cut. */
  async function join(who, { code = address.code, token } = {}) {
    const extras = { heard: [], said: [], token };
    const guest = new GuestClient({
      code,
      name: who,
      savedToken: () => token,
      keepToken(given) {
        extras.token = given;
      },
      dial(handlers) {
        const onMessage = (text) => extras.heard.push(text) && !extras.isDeaf && handlers.onMessage(text);
        const socket = dialler(address.socketUrl)({ ...handlers, onMessage });
        extras.drop = () => socket.close();
        return { close: socket.close, send: (text) => extras.said.push(text) && socket.send(text) };
      },
    });
    onTestFinished(() => guest.leave());
    await guest.settled();
    const snapshot = () => guest.state().match?.snapshot();
    return Object.assign(extras, {
      guest,
      snapshot,
      view: () => snapshot()?.view,
      problem: () => guest.state().problem,
      send: (move) => guest.state().match.send(move),
      guess: (text) => extras.send({ type: text.length === 1 ? 'letter' : 'word', text }),
    });
  }

  /** Lets some guests in, in order, and starts a game. */
  async function startWith(...names) {
    const guests = [];
    for (const who of names) guests.push(await join(who));
    host.room.start();
    await until(() => guests.every((guest) => guest.view()));
    return guests;
  }

  return { host, player, clock, address, join, startWith, screen: () => host.state().match.snapshot().view };
}
