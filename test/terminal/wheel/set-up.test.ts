import { expect, test } from 'vitest';
import { PACK_LANGUAGES } from '../../../src/core/packs.ts';
import { wheelMenu } from '../../../src/games/wheel/set-up.ts';
import { showApp } from '../app.tsx';

const setUp = (options) => showApp({ open: () => ({ type: 'menu', menu: wheelMenu }), ...options });

test.each(PACK_LANGUAGES)('in %s at 80x24, no explanation is cut short', async (lang) => {
  expect((await setUp({ flags: { lang } })).screen()).not.toContain('…');
});

test('Enter after a name goes to the next seat, and a name takes a seat from a bot', async () => {
  const app = await setUp();
  await app.type('\r');
  expect(await app.type('Ana\r')).toMatch(/▸ 2\. Turbo/);
  expect(await app.type('Rui\r')).toMatch(/2\. Rui +person[\s\S]*▸ 3\. Turbo/);
  await app.wait(1000);
  expect(await app.type('\r')).toContain('▸ Start the game');
  await app.wait(1000);
  expect(await app.type('\r')).toMatch(/Ana .* Rui .* Turbo \(bot\)/);
});
