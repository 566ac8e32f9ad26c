import { expect, test } from 'vitest';
import { BIN, NODE } from '../command.ts';
import { clickAt, keycap, placeOf, SCROLL_DOWN } from '../mouse.ts';
import { scratchFile } from '../scratch.ts';
import { inPty, launch } from './pty.ts';

const OTTER = ['-w', scratchFile('otter'), '--no-animation'];

test.each([
  [40, 12],
  [80, 24],
  [160, 45],
])('at %ix%i a word is won with clicks alone', async (columns, rows) => {
  const game = launch(OTTER, { columns, rows });
  const board = await game.waitFor('Mistakes 0');
  expect(game.terminal.modes.mouseTrackingMode).toBe('vt200');
  const click = (key, wanted) => game.type(clickAt(placeOf(keycap(key), board)), wanted);
  await click('z', 'Mistakes 1');
  await click('t', 'twice');
  await click('o', 'one O');
  await click('e', 'one E');
  const ending = await click('r', /The answer was.*again/s);
  await game.type(clickAt(placeOf('menu', ending)), 'Continue');
});

test('--no-mouse leaves the mouse to the terminal', async () => {
  const game = launch(['wheel', '--no-mouse']);
  await game.waitFor('Classic');
  expect(game.output).not.toContain('\x1b[?1000h');
});

test('reports that are on their way as the game ends do not reach the shell', async () => {
  const shell = inPty('bash', [
    '-c',
    '"$@"; echo ended; read -r line; echo "got <$line>"; read',
    '-',
    NODE,
    BIN,
    ...OTTER,
  ]);
  // Like a distant terminal, it sends a last report before it answers.
  shell.terminal.onData((reply) => shell.pty.write(SCROLL_DOWN + reply));
  await shell.type(clickAt(placeOf('whole word', await shell.waitFor('whole word'))), 'esc back');
  await shell.type(`${SCROLL_DOWN}\x03`, 'ended');
  expect(await shell.type('hello\r', 'got <')).toContain('got <hello>');
});
