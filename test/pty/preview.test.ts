import { expect, test } from 'vitest';
import { run } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';
import { launch } from './pty.ts';

const OPPOSITES = 'front - edessä\nback - takana\nleft - vasen\nright - oikea\n';

test('a doubt opens the preview before play, and a pipe then reads the file as it was accepted', async () => {
  const [home, args] = [scratchFolder(), ['-w', scratchFile(OPPOSITES), '-i', '0']];
  expect(run(args, { home }).status).toBe(1);
  const game = launch(args, { env: { HANGWHEEL_HOME: home } });
  await game.waitFor('4 entries');
  await game.type('\x1b[B\x1b[B\r', '3 entries');
  await game.type('\x1b[H\r', 'lives');
  expect(run(args, { home }).stdout).toContain('Word: ____ (');
});

test('Esc in the preview leaves without playing', async () => {
  const game = launch(['-w', scratchFile(OPPOSITES)]);
  await game.waitFor('4 entries');
  await game.type('\x1b', '');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.output).not.toContain('lives');
});

test('line mode asks the same', async () => {
  const game = launch(['--plain', '-w', scratchFile(OPPOSITES), '-i', '0'], { rows: 80 });
  await game.waitFor(/"front - edessä" \(answer: front; clue: edessä\).*3\. First row \(played\)/s);
  await game.type('3\r', '3 entries');
  await game.type('\r', 'Word: ____ (');
  await game.type('b\r', 'Word: b___ (');
});

test('line mode takes a pasted list, empty lines and all', async () => {
  const game = launch(['--plain'], { rows: 100 });
  await game.waitFor('Word:');
  const [, lists] = /(\d+)\. My lists/.exec(await game.type('/menu\r', 'Type a number'));
  await game.type(`${lists}\r2\rPets\r`, 'An empty line ends');
  await game.type('cat\r\rdog\r\r', /answer: cat.*answer: dog.*1\. Hangman/s);
});
