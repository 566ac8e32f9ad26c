import { expect, test, vi } from 'vitest';
import { PHRASE, showWheel } from './game.ts';

const plain = (options) => showWheel({ wedges: [500], ...options });

test('a spin, a call and a bought vowel show on the board and the card', async () => {
  const app = await plain();
  expect(app.screen()).toContain('PROVERBS');
  expect(await app.press('\r')).toContain('Ana, call a consonant for 500');
  expect(await app.press('t\r')).toContain('_ _ T T _ _   _ _ T _   T _ _ _   _ _ _ _ _');
  expect(await app.press('b')).toContain('Ana, buy a vowel for 250');
  expect(await app.press('e\r')).toContain('_ E T T E _   _ _ T E');
  expect(await app.resize(40, 12)).toMatch(/1,750 \(0\)/);
});

test('a burst of keys loses one turn at most', async () => {
  const app = await plain({ players: 'Ana,Rui,Sam' });
  await app.press(' ', 'x\r y\r');
  expect(app.view()).toMatchObject({ current: 1, called: ['x'] });
});

test('a resumed game tells its last move', async () => {
  const app = await plain();
  await app.press('\r', 't\r');
  const resumed = await showWheel({
    home: app.home,
    open: (player) => player.games.resume(player.saves.latestUnfinished()),
  });
  expect(resumed.screen()).toContain('Ana calls T: 4 tiles turn');
});

test("a solver's card keeps the round's points while the last tiles turn", async () => {
  const app = await plain({ isAnimated: true, columns: 40, rows: 12 });
  await app.press('\r', ' ', 't\r', 's');
  await app.send(`${PHRASE}\r`);
  expect(app.screen()).toContain('any key skips');
  expect(app.screen()).toMatch(/▸Ana +2,000/);
});

test('a spin ends by itself on its wedge, and then no timer runs', async () => {
  const app = await showWheel({ isAnimated: true, columns: 40, rows: 12 });
  await app.send('\r');
  const turning = await app.wait(600);
  expect(await app.wait(300)).not.toBe(turning);
  expect(await app.wait(4000)).toContain(`[${app.view().wedge}]`);
  expect(vi.getTimerCount()).toBe(0);
});

test("the bonus round, the podium and the evening's score", async () => {
  const app = await plain({ flags: { rounds: 1 } });
  const playOut = async () => {
    expect(await app.press('s', `${PHRASE}\r`, '\r')).toContain('Ana, pick 3 consonants and a vowel');
    expect(await app.press('c\r', 'dmo\r')).toContain('3 tries left.');
    return app.type(`${PHRASE}\r`, '\r', 'q');
  };
  expect(await playOut()).toMatch(/Ana 1, Rui 0[\s\S]*It was "Better late than never"[\s\S]*Ana wins with 6,000/);
  expect(app.hasLeft).toBe(false);
  await app.wait(1000);
  await app.press('\r');
  expect(await playOut()).toContain('Wins tonight: Ana 2, Rui 0');
  await app.wait(1000);
  await app.press('q');
  expect(app.hasLeft).toBe(true);
});
