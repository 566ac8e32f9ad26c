import { expect, test } from 'vitest';
import { BIN, NODE } from '../command.ts';
import { scratchFile } from '../scratch.ts';
import { tilesOn } from '../ui/harness.tsx';
import { inPty, launch } from './pty.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for colour codes
const COLOUR = /\x1b\[(?:3|4|9|10)\d[;m]/;

function expectRestored({ terminal, output }) {
  expect([terminal.buffer.active.type, terminal.modes.bracketedPasteMode]).toEqual(['normal', false]);
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

// The game prints its own process id, and the shell then reports how it ended and how it left the terminal.
const REPORTING_SHELL = `bash -c 'echo pid $$; exec "$@"' - "$@"; echo "exit $?"; stty -a | grep -oE -- '-?\\b(icanon|echo)\\b' | xargs; read`;
const CRASH = scratchFile("process.on('SIGUSR2', () => { throw new Error('boom'); });", 'crash.cjs');

test.each([
  ['Ctrl-D', '\x04', 0, []],
  ['Ctrl-C', '\x03', 130, []],
  ['SIGINT', 'SIGINT', 130, []],
  ['SIGTERM', 'SIGTERM', 143, []],
  ['SIGHUP', 'SIGHUP', 129, []],
  ['a crash', 'SIGUSR2', 70, []],
  ['Ctrl-C in the wheel game', '\r\x03', 130, ['wheel', '--players', 'bot,bot']],
])('the terminal is restored after %s', async (_name, how, code, args) => {
  const shell = inPty('bash', ['-c', REPORTING_SHELL, '-', NODE, '--require', CRASH, BIN, ...args]);
  await shell.waitFor('hangwheel');
  if (how.startsWith('SIG')) process.kill(Number(/pid (\d+)/.exec(shell.output)[1]), how);
  else shell.pty.write(how);
  const screen = await shell.waitFor(/icanon.*echo/);
  expect(screen).toContain(`exit ${code}\nicanon echo`);
  expect(screen.includes('internal error stopped the game: boom')).toBe(code === 70);
  expect(screen).not.toMatch(/\bat .*:\d+/);
  expectRestored(shell);
});

test('Ctrl-Z gives the shell back, and fg the game', async () => {
  const shell = inPty('bash', ['--norc', '--noediting', '-i'], { env: { PS1: 'ready> ', HISTFILE: '/dev/null' } });
  await shell.waitFor('ready>');
  await shell.type(`'${NODE}' '${BIN}' -w '${scratchFile('otter')}'\r`, 'Mistakes 0/6');
  await shell.type('t\re', '› e');
  await shell.type('\x1a', /Stopped.*ready>/s);
  expectRestored(shell);
  shell.resize(40, 12);
  await shell.type('fg\r', 'Guess › e');
  expect(tilesOn(await shell.type('\r', 'Yes, one E'))).toBe('_TTE_');
  await shell.type('\x04', 'Thanks for playing');
});

test('resizing redraws whole, and a window too small keeps the game', async () => {
  const game = launch(['-w', scratchFile('otter')]);
  await game.waitFor('Mistakes 0/6');
  const original = await game.type('t\r', 'Yes');
  for (const [columns, rows, shown] of [
    [200, 60, '╭─────╮'],
    [40, 12, 'Guess ›'],
    [30, 8, 'too small'],
  ]) {
    game.resize(columns, rows);
    await game.waitFor(
      (screen) => screen.includes(shown) && (screen.match(/hangwheel/g) ?? []).length === (rows < 12 ? 0 : 1),
    );
  }
  // Ctrl-L redraws, which shows that the keys before it have been read.
  const seen = game.output.length;
  await game.type('x\r\x0c', () => game.output.slice(seen).includes('small'));
  game.resize(80, 24);
  expect(await game.waitFor((screen) => screen === original)).toContain('Mistakes 0/6');
});

test('odd keys and a paste cost nothing', async () => {
  const game = launch(['-w', scratchFile('otter')]);
  await game.waitFor('Mistakes 0/6');
  expect(await game.type('\x1b[25;5~\x1b[A\x1bOP\r7\r\x1b[200~ot\rter\r\x1b[201~', '› ot ter')).toContain(
    'Mistakes 0/6',
  );
  await game.type('\r', 'You won without a mistake');
});

test.each([
  [[], { CI: 'true' }, true],
  [[], { TERM: 'xterm' }, true],
  [[], { NO_COLOR: '1' }, false],
  [['--no-color'], {}, false],
])('with %j and %j, there is colour: %s', async (args, env, isColoured) => {
  const game = launch(args, { env });
  await game.waitFor('Mistakes 0/6');
  expect(COLOUR.test(game.output)).toBe(isColoured);
});
