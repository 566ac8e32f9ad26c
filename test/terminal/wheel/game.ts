import { vi } from 'vitest';
import { nameSeats, parseSeats } from '../../../src/games/wheel/seats.ts';
import { showApp } from '../app.tsx';

export const PHRASE = 'Better late than never';

/** A game on a list of one phrase. `wedges` rigs the wheel, and the other options are those of `showApp`. */
export async function showWheel({ players = 'Ana,Rui', rules = 'show', wedges, flags, ...options } = {}) {
  const seats = nameSeats(parseSeats(players), { player: String });
  const app = await showApp({
    phrases: `${PHRASE}\tAn excuse for the slow\tProverbs`,
    flags: { seed: '1', ...flags },
    open(player) {
      const { saved } = player.games.deal('wheel', { seats, rules });
      return player.games.resume({ ...saved, setup: { ...saved.setup, wedges: wedges ?? saved.setup.wedges } });
    },
    ...options,
  });

  // Every step of a wait costs a frame, so these waits take long ones.
  const settle = app.wait;
  async function wait(ms = 0, step = 500) {
    for (let left = ms; left > 0; left -= step) {
      await vi.advanceTimersByTimeAsync(Math.min(left, step));
      await settle();
    }
    return app.screen();
  }

  /** Keys a second apart, as a person who reads the screen would press them. */
  async function press(...keys) {
    for (const key of keys) {
      await app.send(key);
      await wait(1200, 600);
    }
    return app.screen();
  }

  return Object.assign(app, { wait, press, view: () => app.match.snapshot().view });
}
