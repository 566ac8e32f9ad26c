import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { CODE_LENGTH, CODE_LETTERS } from '../../src/room/protocol.ts';
import { CodeCheck } from '../../src/room/socket-gate.ts';

const [RIGHT, WRONG] = ['BCDFGH', 'BCDFGJ'];
const MS_A_DAY = 24 * 60 * 60 * 1000;

let codes: CodeCheck;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  codes = new CodeCheck(RIGHT);
});

test('thirty typos at once, and a client that tries five a second, keep no right code out at their address', () => {
  for (let tries = 0; tries < 5 * 600; tries++) {
    const typos = tries % 300 === 0 ? 31 : 1;
    for (let typo = 0; typo < typos; typo++) expect(codes.rejection(WRONG, 'tunnel', false)).toBe('wrong-code');
    expect(codes.rejection(RIGHT.toLowerCase(), 'tunnel', false)).toBeUndefined();
    vi.advanceTimersByTime(200);
  }
});

test('a flood learns nothing, and keeps out neither a guest with a seat nor another address', () => {
  for (let tries = 0; tries < 1000; tries++) codes.rejection(WRONG, 'flood', false);
  expect([WRONG, RIGHT].map((code) => codes.rejection(code, 'flood', false))).toEqual(Array(2).fill('too-many-tries'));
  expect(codes.rejection(RIGHT, 'flood', true)).toBeUndefined();
  expect(codes.rejection(RIGHT, 'another', false)).toBeUndefined();
});

test.each([
  [1, 19],
  [1000, 3.8],
])('from %i addresses, half of the codes take more than %d days', (addresses, days) => {
  const PERIOD_MS = 20_000;
  const checkedInPeriod = () =>
    Array.from({ length: PERIOD_MS }, (_, ms) => {
      vi.advanceTimersByTime(1);
      return codes.rejection(WRONG, String(ms % addresses), false);
    }).filter((rejection) => rejection === 'wrong-code').length;
  // The first period uses up the burst.
  checkedInPeriod();
  const periods = CODE_LETTERS.length ** CODE_LENGTH / 2 / checkedInPeriod();
  expect((periods * PERIOD_MS) / MS_A_DAY).toBeGreaterThan(days);
});
