import { expect, test } from 'vitest';
import { showApp } from './app.tsx';
import { ESC } from './screen.tsx';

const CLUE = 'It swims in rivers and floats on its back';
const showKids = (options) =>
  showApp({ words: `otter\t${CLUE}`, open: (player) => player.games.start('kids'), ...options });

test('a key guesses at once, a repeat is free, and the clue stays in the smallest window', async () => {
  const app = await showKids({ columns: 40, rows: 12 });
  expect(await app.type('z')).toMatch(/Mistakes 1.*Clue: It swims.*back.*No Z/s);
  expect(await app.type('z')).toContain('Mistakes 1');
});

test('the picture grows with a right letter, and a wrong one takes nothing away', async () => {
  const app = await showKids();
  const picture = (screen) =>
    screen
      .split('\n')
      .slice(10, 19)
      .map((line) => line.slice(0, 24).trimEnd())
      .join('\n');
  const [bare, grown] = [picture(app.screen()), picture(await app.type('t'))];
  expect(grown).not.toBe(bare);
  expect(picture(await app.type('z'))).toBe(grown);
});

test('it is on the home screen', async () => {
  const app = await showApp();
  await app.type(ESC);
  expect(await app.choose('For children')).toMatch(/Clue: .*Press a letter/s);
});
