import { expect, test } from 'vitest';
import { climbCommand } from '../../src/games/climb/code.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { listOf, playerWith, viewOf } from '../player.ts';
import { scratchFile } from '../scratch.ts';
import { showApp } from './app.tsx';

async function goOn(app) {
  await app.wait(1100);
  await app.type('\r');
}

async function openHome(app) {
  await app.send('\x1b');
  await app.wait(100);
}

test.each([
  [80, 24],
  [40, 12],
])('at %ix%i a climb shows its price first, and ends on the words and the best', async (columns, rows) => {
  const words = 'tea\ta drink\njazz\tmusic';
  const app = await showApp({ words, columns, rows, open: (player) => player.games.start('climb') });
  expect(app.screen()).toContain(`clue -${viewOf(app.match).stakes.prices.clue}`);
  await app.type('tea\r');
  await goOn(app);
  expect(app.screen()).toContain('×2');
  await app.type('jazz\r');
  await goOn(app);
  expect(app.screen()).toMatch(/You reached the top.*A new personal best.*tea.*jazz/s);
});

test("a climb's code breaks only between its groups", async () => {
  const app = await showApp({
    words: 'tea\ta hot drink made with leaves\njazz',
    open: (player) => player.games.start('climb'),
  });
  for (const word of ['tea', 'jazz']) {
    await app.type(`${word}\r`);
    await goOn(app);
  }
  const lines = app
    .screen()
    .match(/hangwheel --code.*(?=\n.*enter)/s)[0]
    .trim()
    .split(/\s*\n\s*/);
  expect(lines.join('')).toBe(climbCommand(viewOf(app.match), nodePlatform));
  expect(lines[0]).toMatch(/-$/);
});

test('a long code is pasted whole, and shows the score to beat', async () => {
  const clueOf = (i) => Array.from({ length: 12 }, (_, j) => ((i + 7) ** 5 * (j + 3) ** 4).toString(36)).join(' ');
  const words = [...'bcdfghjklmnp'].map((letter, i) => `${letter}at\t${clueOf(i)}`).join('\n');
  const match = playerWith({ words }).games.start('climb');
  while (!match.snapshot().isOver) match.send({ type: 'word', text: 'zzqq' });
  const command = climbCommand(viewOf(match), nodePlatform);
  expect(command.length).toBeGreaterThan(1000);
  const app = await showApp();
  await openHome(app);
  await app.choose('With friends');
  await app.choose('Enter a code');
  await app.send(`\x1b[200~${command}\x1b[201~`);
  await goOn(app);
  expect(app.screen()).toContain('to beat 0');
});

test('a quiz keeps a long clue in sight, and offers the missed words again', async () => {
  const list = listOf(`cat\t${'it purrs and '.repeat(8)}sleeps\ndog\tit barks`);
  const app = await showApp({ flags: { limit: 0 }, open: (player) => player.games.start('quiz', { list }) });
  await app.type('c\r');
  expect(app.screen()).toMatch(/word 1 of 2.*sleeps.*Yes, one C/s);
  await app.type('cat\r');
  await goOn(app);
  await app.type('z\r');
  await goOn(app);
  expect(app.screen()).toMatch(/1 of 2 right.*dog +missed.*missed words again/s);
  await goOn(app);
  expect(app.screen()).toMatch(/word 1 of 1 · Missed words.*it barks/s);
});

test('My lists takes a typed or dragged file, and says what is wrong with it', async () => {
  const app = await showApp();
  await openHome(app);
  await app.choose('My lists');
  await app.type('nothing.txt');
  await goOn(app);
  await expect.poll(app.screen).toContain('does not exist');
  await app.send('\x15');
  await app.send(`\x1b[200~'${scratchFile('owl\nbat\n', 'night life.txt')}'\x1b[201~`);
  await goOn(app);
  await expect.poll(app.screen).toContain('Quiz');
  expect(await app.choose('Quiz')).toContain('word 1 of 2 · night life');
});

test.each([
  [160, 45],
  [40, 12],
])('at %ix%i a lesson sets a wrong word beside the right one, and ends on what is known', async (columns, rows) => {
  const app = await showApp({ words: 'cat\tit purrs', columns, rows, open: (player) => player.games.start('learn') });
  await app.type('cat');
  await expect.poll(app.screen).toContain('cat".');
  await goOn(app);
  expect(app.screen()).toMatch(/it purrs.*I don't know/s);
  await app.type('kat');
  await goOn(app);
  expect(app.screen()).toContain('Here is how it goes');
  await app.type('cat');
  await goOn(app);
  await goOn(app);
  await app.type('cat');
  await goOn(app);
  expect(app.screen()).toMatch(/0 of 1 known\. Come back tomorrow\..*✓ cat/s);
});
