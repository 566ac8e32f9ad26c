import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { appWith, DOWN, ESC, LEFT, RIGHT, tilesOn } from './harness.tsx';

const people = [{ name: 'Ana' }, { name: 'Rui' }, { name: 'Sam' }];
// With this seed the classic wheel first stops on 1000, and the show's on 400.
const game = (rules, flags, seats = people) =>
  appWith({
    phrases: 'Big bad bob\nOdd cab',
    index: 0n,
    seed: '1',
    rounds: 1,
    open: (lobby) => lobby.wheel(seats, rules),
    ...flags,
  });

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function framesOf(screen, ms) {
  return Array.from({ length: ms / 100 }, () => vi.advanceTimersByTime(100) && screen());
}

test('the wheel turns and stops before the call, and the tiles turn one after another', () => {
  const { type, screen } = game('classic', { isAnimated: true });
  type('\r');
  const spinning = framesOf(screen, 3000);
  expect(new Set(spinning).size).toBeGreaterThan(10);
  expect(spinning[5]).not.toMatch(/Ana spins|Ana, call/);
  expect(spinning.at(-1)).toContain('Ana, call a character for 1000');
  const turning = [type('b\r'), ...framesOf(screen, 1500)].map(tilesOn);
  expect([...new Set(turning)]).toEqual(['B________', 'B__B_____', 'B__B__B__', 'B__B__B_B']);
});

test('a key skips the animation, and is not taken as a move', () => {
  const { type } = game('classic', { isAnimated: true });
  expect(type('\r', 'x\r')).toMatch(/Ana, call a character for 1000 › ▌/);
  expect(type('b\r', '\r')).toContain('Ana, spin the wheel');
});

test('the turn is marked, and a repeat is warned of', () => {
  const { type } = game('classic');
  expect(type('\rx\r')).toMatch(/Called X.*▶ Rui.*Rui, spin the wheel/s);
  expect(type('\rx')).toContain('Already called');
  expect(type('y\r')).toMatch(/Call exactly one character.*Rui, call/s);
});

test('a show game: buying, solving, the bonus round and the ranking', () => {
  const { type } = game('show');
  expect(type('b')).toContain('A vowel costs 250');
  expect(type('\rb\r', 'b', ESC)).toContain('enter spin · b buy a vowel · s solve');
  expect(tilesOn(type('ba\r'))).toBe('B__BA_B_B');
  expect(type('sbig bad bob\r')).toMatch(/Bonus round.*Ana, pick 3 consonants and a vowel/s);
  expect(type('c d m t\r')).toMatch(/already in.*pick 3 consonants and a vowel/s);
  expect(type('c\rd, mo\rno\r')).toContain('2 tries left.');
  expect(type('odd cab\r')).toMatch(/Final ranking.*★ 1\. Ana +6350.*2\. Rui +0.*2\. Sam +0/s);
});

test('Enter after the ranking plays again with the same seats and rules', () => {
  const { type, app } = game('show');
  expect(type('sbig bad bob\r', 'c d m o\r', 'odd cab\r')).toContain('Final ranking');
  expect(type('\r')).toMatch(/Round 1 of 1.*Ana, your move/s);
  expect(app.session.seats).toEqual(people);
});

test('a bot waits long enough to be followed, and waits for the menu too', async () => {
  const { type, app } = game('classic', {}, [people[0], { name: 'Bot 1', bot: 'hard' }]);
  expect(type('\rx\r')).toContain('Bot 1 is playing');
  const events = app.session.history.length;
  await app.session.botMove();
  await vi.advanceTimersByTimeAsync(900);
  type(ESC);
  await vi.advanceTimersByTimeAsync(5000);
  expect(app.session.history).toHaveLength(events);
  type(ESC);
  await vi.advanceTimersByTimeAsync(1000);
  await vi.waitFor(() => expect(app.session.history[events].event).toMatchObject({ type: 'spun', seat: 1 }));
});

test('the set-up starts one person and two bots on Enter alone', () => {
  const { type, app } = appWith({ open: () => ({ type: 'seats' }) });
  expect(type('\r')).toContain('Player 1, spin the wheel');
  expect(app.session.seats.map(({ bot }) => bot)).toEqual([undefined, 'normal', 'normal']);
});

test('the set-up takes rules, seats, names and genders', () => {
  const { type, app } = appWith({ open: () => ({ type: 'seats' }) });
  expect(type(RIGHT, DOWN, LEFT, DOWN, 'Ana', RIGHT, DOWN, 'ana', '\r')).toContain('Two players are called ana');
  type('\x15Rui\r');
  expect([app.session.view.rules, app.session.seats]).toEqual([
    'show',
    [{ name: 'Ana', gender: 'f' }, { name: 'Rui' }],
  ]);
});
