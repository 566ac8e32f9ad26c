import { expect, test } from 'vitest';
import { countHidden } from '../../../src/core/letters/tiles.ts';
import { ESC } from '../screen.tsx';
import { PHRASE, showWheel } from './game.ts';

const episode = ({ flags, ...options } = {}) =>
  showWheel({ rules: 'primetime', flags: { rounds: 1, ...flags }, ...options });
const SOLVE = `${PHRASE}\r`;

async function atTheBonus(options) {
  const app = await episode(options);
  await app.press(...(app.view().isTimed ? ['1'] : []), SOLVE, '\r', '\r', 'b\r', SOLVE, '\r');
  return app;
}

test('tiles turn on the clock until a buzz, and a late buzz is not typed', async () => {
  const app = await episode();
  expect(app.screen()).toMatch(/buzz: 1 .* buzz: 0/);
  await app.wait(5000);
  expect(countHidden(app.view().tiles)).toBe(17);
  await app.send('0');
  expect(await app.send('1')).toMatch(/Rui, solve it › ▌/);
  const seconds = () => Number(/(\d+) s ■/.exec(app.screen())[1]);
  const before = seconds();
  await app.wait(3000);
  expect(seconds()).toBe(before - 3);
  expect(countHidden(app.view().tiles)).toBe(17);
  expect(await app.press(SOLVE)).toMatch(/1\. Rui .* 1,000/);
});

test('the menu stops the clock, and running out of time locks a player out', async () => {
  const app = await episode();
  await app.press('1', 'bet', ESC);
  await app.wait(25_000);
  expect(await app.press(ESC)).toContain('Ana, solve it › bet');
  expect(await app.wait(20_000)).toContain('locked out');
  await app.press('1');
  expect(app.view().phase).toBe('toss-up');
  expect(await app.press('0')).toContain('Rui, solve it › ▌');
});

test('the mystery wedge shows its two choices', async () => {
  const app = await episode({ wedges: [500, 500, 500], flags: { rounds: 2 } });
  await app.press('1', SOLVE, '\r');
  while ((await app.press('\r')) && app.view().wedge !== 'mystery') await app.press('x\r', '\r');
  expect(await app.press('t\r')).toMatch(/10,000 or Bankrupt[\s\S]*▸1 keep 4,000 .*2 flip it/);
});

test('the final spin puts its value in the place of the wheel', async () => {
  const app = await episode({ wedges: [500], columns: 40, rows: 12 });
  expect(await app.press('1', SOLVE)).toContain('Next: Final spin');
  expect(await app.press('\r', '\r')).toMatch(/Final spin:?\s+1500/);
  expect(await app.press('e\r')).toContain('enter pass');
  expect(await app.press('\r')).toContain('Rui, call a letter');
});

test('the bonus round has a choice, a clock, any number of tries and an envelope', async () => {
  const app = await atTheBonus();
  expect(app.screen()).toMatch(/▸ 1\. Proverbs[\s\S]*2\. Proverbs[\s\S]*3\. Proverbs/);
  expect(await app.press('2', 'cdmo\r')).toMatch(/\d\d s ■/);
  await app.press(...['a', 'c', 'd', 'f'].map((letter) => `${letter.repeat(5)}\r`));
  expect(app.view().wrongSolves).toHaveLength(4);
  expect(await app.wait(40_000)).toMatch(/The envelope opens: it held \d+,000/);
});
