import { expect, test } from 'vitest';
import { PACK_LANGUAGES } from '../../../src/core/packs.ts';
import { showApp } from '../app.tsx';
import { DOWN, LEFT, RIGHT } from '../screen.tsx';

const setUp = (options) => showApp({ open: () => ({ type: 'wheel-setup' }), ...options });

test('it explains every rule set, and one Enter starts', async () => {
  const app = await setUp();
  expect(app.screen()).toMatch(/● classic +Spin, call[\s\S]*○ show +Call consonants[\s\S]*○ primetime +A whole/);
  expect(await app.type('\r')).toContain('Player 1, spin the wheel');
});

test.each(PACK_LANGUAGES)('in %s at 80x24, no explanation is cut short', async (lang) => {
  expect((await setUp({ flags: { lang } })).screen()).not.toContain('…');
});

test('Enter after a name goes to the next seat, and a name takes a seat from a bot', async () => {
  const app = await setUp();
  expect(await app.type('Ana\r')).toMatch(/▸ 2\. Turbo/);
  expect(await app.type('Rui\r')).toMatch(/2\. Rui +person[\s\S]*▸ 3\. Turbo/);
  await app.wait(1000);
  expect(await app.type('\r')).toMatch(/Ana .* Rui .* Turbo \(bot\)/);
});

test('rounds and the timer are offered only where the rules have them', async () => {
  const app = await setUp();
  expect(await app.moveTo('Rules')).not.toMatch(/Rounds|Timer/);
  expect(await app.type(RIGHT)).toMatch(/Rounds +3/);
  expect(app.screen()).not.toContain('Timer');
  expect(await app.type(RIGHT)).toMatch(/Timer +on/);
});

test('the choices shape the game, and are remembered', async () => {
  const phrases = 'Red panda\tShy\tAnimals\nApple pie\tSweet\tFood';
  const app = await setUp({ phrases });
  await app.type(DOWN, LEFT, DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT, DOWN, LEFT, DOWN, 'Eva', DOWN, RIGHT, DOWN, RIGHT);
  const chosen = /primetime[\s\S]*Timer +off[\s\S]*Food[\s\S]*1\. Eva +person[\s\S]*she[\s\S]*bot, hard/;
  expect(app.screen()).toMatch(chosen);
  expect(await app.type('\r')).toMatch(/FOOD[\s\S]*Eva, solve it or pass/);
  expect((await setUp({ phrases, home: app.home })).screen()).toMatch(chosen);
});

test('two players cannot share a name', async () => {
  const app = await setUp();
  await app.type('Ana\r', 'ana\r');
  await app.wait(1000);
  expect(await app.type('\r')).toContain('Two players are called ana.');
});
