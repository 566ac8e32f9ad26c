import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inThreadAdviser, playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

const clock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};
const PEOPLE = [{ name: 'Ana' }, { name: 'Rui' }];
const WITH_BOT = [{ name: 'Ana' }, { name: 'Turbo', bot: 'easy' }];
const PHRASE = 'the elephant and the crocodile';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function begin(seats, options = {}) {
  const home = scratchFolder();
  const thoughts = [];
  // Loading the solver takes real time, in which the fake clock must not run ahead.
  const botMove = (...question) => thoughts[thoughts.push(inThreadAdviser.botMove(...question)) - 1];
  const open = () => playerWith({ home, clock, adviser: { botMove }, seed: '1', phrases: PHRASE, ...options });
  async function wait(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 100) {
      await Promise.all(thoughts.splice(0));
      await vi.advanceTimersByTimeAsync(Math.min(left, 100));
    }
  }
  return { match: open().games.start('wheel', { seats, rules: 'primetime' }), resume: () => resumed(open()), wait };
}

const listen = (match) => match.subscribe(() => {});
const turned = (match) => viewOf(match).tossUp.turned.length;

test('tiles turn on the clock, and a pause stops them', async () => {
  const { match, wait } = begin(PEOPLE);
  listen(match);
  await wait(4100);
  const carryOn = match.pause();
  await wait(60_000);
  expect(turned(match)).toBe(1);
  carryOn();
  await wait(100);
  expect(turned(match)).toBe(2);
});

test('a buzz stops the tiles, and only the first of two counts', async () => {
  const { match, wait } = begin(PEOPLE);
  listen(match);
  await wait(3000);
  const buzzes = await Promise.all([1, 0].map((seat) => match.send({ type: 'buzz' }, seat)));
  await wait(10_000);
  expect([buzzes, turned(match), match.snapshot().active]).toEqual([[undefined, 'not-your-turn'], 1, [1]]);
  await wait(13_000);
  expect(viewOf(match).tossUp.lockedOut).toEqual([1]);
});

test('a try resumes with the time that it had left', async () => {
  const { match, wait, resume } = begin(PEOPLE);
  const leave = listen(match);
  await wait(4500);
  await match.send({ type: 'buzz' }, 1);
  await wait(7000);
  leave();
  await wait(60_000);
  const again = resume();
  expect([viewOf(again), again.now()]).toEqual([viewOf(match), 11_500]);
});

test("leaving in the middle of a toss-up changes neither its tiles nor a bot's buzz", async () => {
  async function atBuzz(leaveEvery) {
    const { match: first, wait, resume } = begin(WITH_BOT);
    let match = first;
    while (viewOf(match).phase === 'toss-up') {
      const leave = listen(match);
      await wait(match.snapshot().revision === 0 ? 3000 : leaveEvery);
      if (leaveEvery === 100) continue;
      leave();
      match = resume();
    }
    return viewOf(match);
  }
  const unbroken = await atBuzz(100);
  expect(unbroken).toMatchObject({ phase: 'toss-up-solve', current: 1 });
  expect(await atBuzz(700)).toEqual(unbroken);
});

test('bots play a whole episode against the clock', async () => {
  const { match, wait } = begin([WITH_BOT[1], { name: 'Luna', bot: 'hard' }], { rounds: 2 });
  const told = new Set();
  match.subscribe(() => match.snapshot().events.map(({ event }) => told.add(event.type)));
  while (!match.snapshot().isOver) await wait(1000);
  expect([...told]).toEqual(expect.arrayContaining(['buzzed', 'toss-up-won', 'final-value', 'envelope-opened']));
});

test('--no-timer leaves no clock running', async () => {
  const { match, wait } = begin(PEOPLE, { timer: false });
  listen(match);
  await wait(10_000);
  expect(match.snapshot()).toMatchObject({ revision: 0, active: [0], view: { timer: null } });
});
