import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lettersFor } from '../src/core/letters/letters.ts';
import { seededRandom } from '../src/core/random.ts';
import { GuestClient } from '../src/room/guest.ts';
import { MAX_GUESTS, parseAddress } from '../src/room/protocol.ts';
import { dialler } from '../src/room/terminal-guest.ts';
import { heading, median, percentile, report } from './report.ts';
import { BIN, FRAME_END, launch, outputUntil, peakMegabytes, stop } from './timing.ts';

const WORDS = 3;
/** Each guest waits this long at most between guesses, which is several times quicker than a person. */
const THINKING_MS = 1000;
const MOST_STEPS = 400;

const random = seededRandom('rooms');
const letters = [...lettersFor({ lang: 'en' }).language.frequency];
const waits: number[] = [];
/** When each move was answered that the big screen has had no frame since. */
const undrawn: number[] = [];

async function play(guest: GuestClient): Promise<void> {
  for (let step = 0; step < MOST_STEPS; step++) {
    await setTimeout(random(THINKING_MS));
    const { match } = guest.state();
    if (match?.game !== 'race') continue;
    const { view, isOver } = match.snapshot();
    if (isOver) return;
    const untried = letters.filter((letter) => !view.word?.turns.some(({ text }) => text === letter));
    if (view.moves.length === 0) continue;
    const sent = performance.now();
    await match.send({ type: 'letter', text: untried[random(3)] ?? 'e' });
    waits.push(performance.now() - sent);
    undrawn.push(performance.now());
  }
  throw new Error('The race did not end.');
}

const home = mkdtempSync(join(tmpdir(), 'hangwheel-bench-'));
const flags = ['--bind', '127.0.0.1', '--port', '0', '--rounds', String(WORDS), '--mistakes', '12', '--seed', 'bench'];
const host = launch({
  args: [BIN, 'host', ...flags, '--report', join(home, 'class.csv')],
  home,
  size: { cols: 200, rows: 55 },
});
const guests: GuestClient[] = [];
try {
  const LOOPBACK_ROOM = /127\.0\.0\.1:\d+\/[A-Z]{6}/;
  const address = parseAddress(LOOPBACK_ROOM.exec(await outputUntil(host, LOOPBACK_ROOM))?.[0] ?? '');
  if (!address) throw new Error('The lobby shows no address.');
  for (let number = 1; number <= MAX_GUESTS; number++) {
    const options = { dial: dialler(address.socketUrl), code: address.code, name: `Guest ${number}` };
    const guest = new GuestClient({ ...options, savedToken: () => undefined, keepToken() {} });
    guests.push(guest);
    if ((await guest.settled()).problem) throw new Error(`Guest ${number} was not let in.`);
  }

  const lags: number[] = [];
  host.onData((output) => {
    if (FRAME_END.test(output)) lags.push(...undrawn.splice(0).map((answeredAt) => performance.now() - answeredAt));
  });
  host.write('\r');
  await Promise.all(guests.map(play));

  heading(`Rooms: ${MAX_GUESTS} guests race on loopback, ${waits.length} moves, with the big screen at 200x55`);
  report('a move is answered, median', median(waits), 'ms', { atMost: 10 });
  report('a move is answered, 99th percentile', percentile(waits, 0.99), 'ms', { atMost: 50 });
  report("from a move to the big screen's next frame, 99th percentile", percentile(lags, 0.99), 'ms', {
    atMost: 250,
  });
  report("the host's peak resident memory", peakMegabytes(host), 'MB', { atMost: 200 });
} finally {
  for (const guest of guests) guest.leave();
  await stop(host);
  rmSync(home, { recursive: true, force: true });
}
