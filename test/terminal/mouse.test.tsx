import { expect, test } from 'vitest';
import { clickAt, keycap, placeOf, pressAt, releaseAt, SCROLL_DOWN, SCROLL_UP } from '../mouse.ts';
import { listOf } from '../player.ts';
import { showApp } from './app.tsx';
import { roomWith, showGuest, showHost } from './room/party.tsx';
import { ESC } from './screen.tsx';
import { showWheel } from './wheel/game.ts';

const SMALL = { columns: 40, rows: 12 };
const otter = (options) => showApp({ words: 'otter\tIt swims', ...options });
const isInverted = (app, [x, y]) => Boolean(app.terminal.buffer.active.getLine(y).getCell(x).isInverse());

test('a key shows that it is held, and counts only if it is let go there', async () => {
  const app = await otter();
  const [z, x] = ['z', 'x'].map((key) => placeOf(keycap(key), app.screen()));
  await app.send(pressAt(z));
  expect([isInverted(app, z), isInverted(app, x)]).toEqual([true, false]);
  expect(await app.send(releaseAt(x))).toContain('Mistakes 0');
  expect(isInverted(app, z)).toBe(false);
  expect(await app.send(pressAt(z, 2) + releaseAt(z))).toContain('Mistakes 0');
  expect(await app.send(clickAt(z))).toContain('Mistakes 1');
});

test('a held card has a ring, and a drag over text says how to select', async () => {
  const app = await otter();
  await app.click('esc menu');
  expect(await app.send(pressAt(placeOf('Daily word', app.screen())))).toMatch(/┃.*Daily word.*┃/);
  expect(await app.send(releaseAt([0, 0]))).not.toMatch(/┃|Shift/);
  expect(await app.send(pressAt([2, 0]) + releaseAt([9, 0]))).toContain('hold Shift');
});

test('a double click counts once, and a covered screen takes no click', async () => {
  const app = await otter();
  const z = placeOf(keycap('z'), app.screen());
  await app.send(clickAt(placeOf('? clue', app.screen())).repeat(2));
  expect(await app.wait(800)).toContain('It swims');
  expect(app.match.snapshot().view.hintsUsed).toBe(0);
  await app.click('esc menu');
  await app.click(z);
  expect(app.match.snapshot().view.turns).toEqual([]);

  const home = await showApp();
  await home.click('esc menu');
  await home.click('Settings');
  // The second click would fall on a row of the page that the first opens.
  const click = clickAt(placeOf('Lives', home.screen()));
  await home.send(click);
  await home.wait(200);
  expect(await home.send(click)).toMatch(/▸ 7\n/);
});

test("settings take clicks on their arrows and the mouse's wheel, and turn the mouse off at once", async () => {
  const app = await otter(SMALL);
  await app.click('esc more');
  await app.send(SCROLL_DOWN.repeat(150));
  expect(await app.send(SCROLL_UP)).toContain('▸ Statistics');
  await app.click('Settings');
  while (!app.screen().includes('▸ Lives')) await app.click('↓');
  expect(await app.click('›')).toMatch(/Lives +‹ 8 ›/);
  expect(await app.click('‹')).toMatch(/Lives +‹ 7 ›/);
  await app.send(SCROLL_DOWN.repeat(9));
  expect(app.hasMouse).toBe(true);
  await app.click('Mouse');
  expect(app.hasMouse).toBe(false);
});

test('the wheel scrolls a page', async () => {
  const app = await otter(SMALL);
  await app.type(ESC, '?');
  expect(await app.send(SCROLL_DOWN)).toContain('scroll 13/');
  expect(await app.send(SCROLL_UP + SCROLL_UP)).toContain('scroll 10/');
});

test.each([
  ['as usual', {}],
  ['with guesses that wait for Enter', { flags: { instant: false } }],
  ['with no room for a keyboard', { ...SMALL, words: `otter ${'toe '.repeat(24)}`, rest: 'oe' }],
])('a word is played with no key, %s', async (_name, { rest, ...options }) => {
  const app = await otter(options);
  await app.click([20, 0]);
  await app.clickKeys('t');
  if (rest) return expect(await app.clickKeys(`r${rest}`)).toContain('The answer was');
  await app.click('whole word');
  await app.clickKeys('ox');
  await app.click('erase');
  await app.clickKeys('er');
  expect(await app.click('enter guess')).toContain('You won without a mistake');
  await app.wait(500);
  expect(await app.click('play again')).toContain('_ _ _ _ _');
});

test.each([
  ['For children', 'tea', /The answer was/],
  ['The climb', 'tea', /You reached the top/],
  ['Daily word', 'qzxjvkwybfghpmcd', /The answer was/],
  ['Learn', 'tea', /✓ tea|○ tea/],
])('%s is played from the home screen and back', async (row, letters, ending) => {
  const app = await showApp({ words: 'tea\ta drink', ...SMALL });
  await app.click('esc');
  while (!app.screen().includes(`▸ ${row}`)) await app.send(SCROLL_DOWN);
  await app.click(`▸ ${row}`);
  for (let turn = 0; turn < 8 && !ending.test(app.screen()); turn++) {
    for (const letter of letters) if (app.screen().includes('▌')) await app.clickKeys(letter);
    await app.wait(500);
    if (!ending.test(app.screen())) await app.click([2, SMALL.rows - 1]);
  }
  expect(app.screen()).toMatch(ending);
  expect(await app.click(/esc|menu/)).toContain('Hangman');
});

test("the calendar's months and days take clicks", async () => {
  const app = await showApp();
  await app.click('esc menu');
  await app.click('Statistics');
  const title = () => /‹ +(.*?) +›/.exec(app.screen())[1];
  await app.click('d calendar');
  const month = title();
  await app.click('‹');
  expect(title()).not.toBe(month);
  expect(await app.click(/(?<= )12(?= )/)).toContain('[12');
  expect(await app.click('[12')).toContain('Mistakes 0');
});

test.each([
  [40, 12],
  [80, 24],
])('at %ix%i a classic game is played with its marks', async (columns, rows) => {
  const app = await showWheel({ rules: 'classic', phrases: 'Go 2!', wedges: [500], columns, rows });
  for (const key of 'go2!') {
    await app.click(key === 'g' ? /500/ : 'enter spin');
    if (!/[a-z]/.test(key)) await app.click('123');
    await app.clickKeys(key);
  }
  expect(await app.wait(3000)).toContain('Final ranking');
});

test.each([
  [40, 12],
  [80, 24],
])('at %ix%i an episode is played from the buzzer to the bonus round', async (columns, rows) => {
  const flags = { rounds: 1 };
  const app = await showWheel({ rules: 'primetime', phrases: 'Job up', wedges: [500], flags, columns, rows });
  const solve = async (letters) => {
    await app.clickKeys(letters);
    await app.click('enter solve');
    await app.wait(1500);
  };
  await app.click(/(?<!: )Rui/);
  expect(app.screen()).toMatch(/\d+ s ■.*Rui.* › ▌/s);
  await solve('jobup');
  await app.click('enter next');
  await app.click('enter spin');
  await app.clickKeys('b');
  await solve('joup');
  await app.click('enter next');
  if (app.view().phase === 'bonus-choice') await app.click('1. ');
  await app.clickKeys('jbpo');
  await solve('u');
  expect(await app.wait(3000)).toMatch(/Final ranking.*Rui wins/s);
});

test('a show is played with a bought vowel and a solution', async () => {
  const app = await showWheel({ phrases: 'Job up', wedges: [500], flags: { rounds: 2 }, ...SMALL });
  await app.click('enter spin');
  await app.clickKeys('b');
  await app.click('vowel');
  await app.clickKeys('o');
  await app.click('solve');
  await app.clickKeys('jup');
  expect(await app.click('enter solve')).toContain('Ana solves "Job up"');
});

test("in the lobby, a click copies the address or opens a guest's page", async () => {
  const room = await roomWith();
  await room.join('Ana');
  const app = await showHost(room);
  await app.shows('Ana');
  await app.click(room.host.options.code);
  expect(app.copied).toEqual([room.host.addresses[0]]);
  expect(await app.click('Ana')).toMatch(/Ana.*Remove/s);
});

test('a word is spelt on the drawn keys, with its accent, space and double letter', async () => {
  const list = listOf('la señorita Ulla\tmiss');
  const open = (player) => player.games.start('quiz', { list, isSpelling: true });
  const app = await showApp({ flags: { lang: 'es' }, open, ...SMALL });
  await app.click([20, 0]);
  await app.clickKeys('la␣señorita␣u');
  const click = clickAt(placeOf(keycap('l'), app.screen()));
  await app.type(click, click);
  expect(await app.clickKeys('a')).toContain('› la señorita ulla');
  await app.click('enter');
  expect(app.match.snapshot().view.word.status).toBe('won');
});

test('a guest races with no key', async () => {
  const room = await roomWith({ rounds: 1 });
  const [ana] = await room.startWith('Ana');
  const app = await showGuest(ana);
  await app.shows('_ _ _ _ _');
  for (const key of 'oter') {
    await app.clickKeys(key);
    await app.shows(key === 'r' ? 'otter' : new RegExp(`\\[?${key.toUpperCase()}[\\] ].*Yes`, 's'));
  }
  expect(await app.wait(10_000)).toContain('Ana wins');
});
