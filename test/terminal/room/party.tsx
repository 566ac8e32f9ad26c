import { openRoom, until } from '../../room/party.ts';
import { showApp } from '../app.tsx';
import { fakeTheClock } from '../screen.tsx';

export const WORDS = 'otter\tIt swims\tAnimals\nheron\tIt wades\tAnimals';

/** Adds `shows(text)`, which lets sockets do their work until the text is on the screen. */
export function watched(app) {
  async function shows(wanted) {
    const isShown = (screen) => (typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen));
    await until(async () => isShown(await app.wait(20))).catch(() => {
      throw new Error(`Waited in vain for ${wanted}:\n${app.screen()}`);
    });
    return app.screen();
  }
  return Object.assign(app, { shows });
}

/** A real room on the loopback address, with a fake clock. */
export function roomWith(options = {}) {
  fakeTheClock();
  return openRoom({ words: WORDS, ...options });
}

/** The big screen of a room. `look` holds the options of `showApp`. */
export async function showHost({ host }, look = {}) {
  return watched(await showApp({ open: () => ({ type: 'host', host }), ...look }));
}

export async function showGuest({ guest }, look = {}) {
  return watched(await showApp({ open: () => ({ type: 'guest', guest }), ...look }));
}

export const namesOf = (count) => Array.from({ length: count }, (_, i) => `Kid ${i + 1}`);
