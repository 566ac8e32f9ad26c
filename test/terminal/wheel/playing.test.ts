import { expect, test, vi } from 'vitest';
import { ESC } from '../screen.tsx';
import { PHRASE, showWheel } from './game.ts';

const plain = (options) => showWheel({ wedges: [500], ...options });

test('a spin, a call and a bought vowel show on the board and the card', async () => {
  const app = await plain();
  expect(app.screen()).toContain('PROVERBS');
  expect(await app.press('\r')).toContain('Ana, call a consonant for 500');
  expect(await app.press('t\r')).toContain('_ _ T T _ _   _ _ T _   T _ _ _   _ _ _ _ _');
  expect(await app.press('b')).toContain('Ana, buy a vowel for 250');
  expect(await app.press('e\r')).toContain('_ E T T E _   _ _ T E');
  expect(await app.resize(40, 12)).toMatch(/1750 \(0\)/);
});

test('what is no legal move is explained and costs nothing', async () => {
  const app = await plain();
  expect(await app.press('b')).toContain('A vowel costs 250');
  expect(await app.press('t')).toContain('Spin the wheel first.');
  expect(await app.press(' ', 'e\r')).toContain('This call must be a consonant.');
  expect(await app.press('ф\r')).toContain('keyboard layout');
  expect(app.match.snapshot().revision).toBe(1);
});

test('a repeat is held, a bounced Enter does not send it, and a new letter takes its place', async () => {
  const app = await plain();
  await app.press('\r', 't\r', '\r');
  await app.send('t\r\r');
  expect(await app.wait(1000)).toContain('Enter sends it anyway.');
  await app.press('b\r');
  expect(app.view()).toMatchObject({ current: 0, called: ['t', 'b'] });
  expect(await app.press('\r', 't\r', '\r')).toContain('Rui, your move');
});

test('a burst of keys loses one turn at most', async () => {
  const app = await plain({ players: 'Ana,Rui,Sam' });
  await app.press(' ', 'x\r y\r');
  expect(app.view()).toMatchObject({ current: 1, called: ['x'] });
});

test.each([
  ['the blanks alone', 'beerlaehannever'],
  ['the whole phrase', 'better late, than never'],
])('typing %s solves', async (_, typed) => {
  const app = await plain();
  await app.press('\r', 't\r', 's');
  expect(await app.press(typed.slice(0, 4))).toMatch(/B E T T (E R|_ _) /);
  expect(await app.press(`${typed.slice(4)}\r`)).toContain(`Ana solves "${PHRASE}" and banks 2000.`);
});

test('a solution with empty blanks is held, and can be finished', async () => {
  const app = await plain();
  expect(await app.press('\r', 't\r', 's', 'beerlaehannev\r')).toContain('2 blanks are still empty.');
  expect(await app.press('er\r')).toContain('Standings');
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

test('Esc closes a prompt, and then opens the menu', async () => {
  const app = await plain();
  expect(await app.press('s', 'bet', ESC)).toContain('Ana, your move');
  expect(await app.press(ESC)).not.toContain('Ana, your move');
});

test('? shows the clue, except where it is a character to call', async () => {
  const app = await plain({ rules: 'classic' });
  expect(await app.press('?')).toContain('Clue: An excuse for the slow');
  await app.press('\r', '?\r');
  expect(app.view().called).toEqual(['?']);
});

test('the standings wait for Enter, and a doubled one does not wipe them', async () => {
  const app = await plain({ players: 'Ana,bot' });
  await app.press('s');
  await app.type(`${PHRASE}\r`, '\r');
  expect(await app.wait(20_000)).toMatch(/Standings[\s\S]*1\. Ana .* 1000[\s\S]*2\. Turbo \(bot\)[\s\S]*Next: Round 2/);
  expect(app.match.snapshot().revision).toBe(1);
  expect(await app.press('x')).toContain('Standings');
  expect(await app.press('\r')).toContain('Round 2 of 3');
});

test('a key skips a spin, and is not taken as a call', async () => {
  const app = await plain({ isAnimated: true });
  expect(await app.send('\r')).toContain('any key skips');
  expect(app.screen()).not.toContain('Ana spins');
  expect(await app.send('t')).toMatch(/call a consonant for 500 › ▌/);
});

test("a solver's card keeps the round's points while the last tiles turn", async () => {
  const app = await plain({ isAnimated: true, columns: 40, rows: 12 });
  await app.press('\r', ' ', 't\r', 's');
  await app.send(`${PHRASE}\r`);
  expect(app.screen()).toContain('any key skips');
  expect(app.screen()).toMatch(/▸Ana +2000/);
});

test('a spin ends by itself on its wedge, and then no timer runs', async () => {
  const app = await showWheel({ isAnimated: true, columns: 40, rows: 12 });
  await app.send('\r');
  const turning = await app.wait(600);
  expect(await app.wait(300)).not.toBe(turning);
  expect(await app.wait(4000)).toContain(`[${app.view().wedge}]`);
  expect(vi.getTimerCount()).toBe(0);
});

test('a bot waits a moment before each move, and under the menu', async () => {
  const app = await plain({ players: 'bot,Ana' });
  const revision = () => app.match.snapshot().revision;
  await app.wait(900);
  expect(revision()).toBe(0);
  await app.send(ESC);
  await app.wait(5000);
  expect(revision()).toBe(0);
  await app.press(ESC);
  await vi.waitFor(() => app.wait(100).then(() => expect(revision()).toBe(1)), { timeout: 30_000 });
  await app.wait(500);
  expect(revision()).toBe(1);
});

test("the bonus round, the podium and the evening's score", async () => {
  const app = await plain({ flags: { rounds: 1 } });
  const playOut = async () => {
    expect(await app.press('s', `${PHRASE}\r`, '\r')).toContain('Ana, pick 3 consonants and a vowel');
    expect(await app.press('c\r', 'dmo\r')).toContain('3 tries left.');
    return app.type(`${PHRASE}\r`, '\r', 'q');
  };
  expect(await playOut()).toMatch(/Ana 1, Rui 0[\s\S]*It was "Better late than never"[\s\S]*Ana wins with 6000/);
  expect(app.hasLeft).toBe(false);
  await app.wait(1000);
  await app.press('\r');
  expect(await playOut()).toContain('Wins tonight: Ana 2, Rui 0');
  await app.wait(1000);
  await app.press('q');
  expect(app.hasLeft).toBe(true);
});
