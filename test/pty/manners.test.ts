import { expect, test } from 'vitest';
import { ON_LIGHT } from '../../src/terminal/theme/theme.ts';
import { BIN, NODE } from '../command.ts';
import { scratchFile } from '../scratch.ts';
import { inPty, launch } from './pty.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for colour codes
const COLOUR = /\x1b\[(?:3|4|9|10)\d[;m]/;

function expectRestored({ terminal, output }) {
  expect([terminal.buffer.active.type, terminal.modes.bracketedPasteMode, terminal.modes.wraparoundMode]).toEqual([
    'normal',
    false,
    true,
  ]);
  expect(terminal.modes.mouseTrackingMode).toBe('none');
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

// The game prints its own process id, and the shell then reports how it ended and how it left the terminal.
const REPORTING_SHELL = `bash -c 'echo pid $$; exec "$@"' - "$@"; echo "exit $?"; stty -a | grep -oE -- '-?\\b(icanon|echo)\\b' | xargs; read`;
const CRASH = scratchFile("process.on('SIGUSR2', () => { throw new Error('boom'); });", 'crash.cjs');

test.each([
  ['Ctrl-D', '\x04', 0, []],
  ['Ctrl-C', '\x03', 130, []],
  ['Ctrl-C in an open paste', '\x1b[200~abc\x03', 130, []],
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

async function suspendedGame() {
  const shell = inPty('bash', ['--norc', '--noediting', '-i'], { env: { PS1: 'ready> ', HISTFILE: '/dev/null' } });
  await shell.waitFor('ready>');
  await shell.type(`'${NODE}' '${BIN}' -w '${scratchFile('otter')}'\r`, 'Mistakes 0');
  await shell.type('t\re', '› e');
  await shell.type('\x1a', /Stopped.*ready>/s);
  return shell;
}

test('kill %1 ends a suspended game', async () => {
  const shell = await suspendedGame();
  const pid = /pid (\d+)/.exec(await shell.type('echo pid $(jobs -p)\r', /pid \d+/))[1];
  await shell.type(`kill %1; while kill -0 ${pid} 2>/dev/null; do sleep 0.05; done; echo go''ne\r`, 'gone');
  expectRestored(shell);
});

test('Ctrl-Z gives the shell back, and fg the game', async () => {
  const shell = await suspendedGame();
  expectRestored(shell);
  shell.resize(40, 12);
  await shell.type('fg\r', (screen) => screen.includes('› e') && screen.split('\n')[11].includes('esc'));
  expect(shell.terminal.modes.mouseTrackingMode).toBe('vt200');
  expect(await shell.type('\r', 'Yes, one E')).toMatch(/_ +T +T +E +_/);
  await shell.type('\x04', 'Thanks for playing');
});

test('resizing redraws whole, and a window too small keeps the game', async () => {
  const game = launch(['-w', scratchFile('otter'), '--no-animation']);
  await game.waitFor('Mistakes 0');
  const original = await game.type('t', 'Yes');
  for (const [columns, rows, shown] of [
    [200, 60, 'Press a letter'],
    [40, 12, '›'],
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
  expect(await game.waitFor((screen) => screen === original)).toContain('Mistakes 0');
});

test('odd keys and a paste cost nothing', async () => {
  const game = launch(['-w', scratchFile('otter')]);
  await game.waitFor('Mistakes 0');
  expect(await game.type('\x1b[25;5~\x1b[A\x1bOP\r7\r\x1b[200~ot\rter\r\x1b[201~', '› ot ter')).toContain('Mistakes 0');
  await game.type('\r', 'You won without a mistake');
});

test.each([
  [[], { CI: 'true' }, true],
  [[], { TERM: 'xterm' }, true],
  [[], { NO_COLOR: '1' }, false],
  [['--no-color'], {}, false],
])('with %j and %j, there is colour: %s', async (args, env, isColoured) => {
  const game = launch(args, { env });
  await game.waitFor('Mistakes 0');
  expect(COLOUR.test(game.output)).toBe(isColoured);
});

test('a burst of lines is not a run of mistakes', async () => {
  const game = launch(['-w', scratchFile('otter')]);
  await game.waitFor('Mistakes 0');
  expect(await game.type('seals\rwhale\rshark\r', '› seals whale shark')).toContain('Mistakes 0');
  await game.type('\x15', /› ▌/);
  await game.type('t\ra\rb\rc\rd\r', 'No A.');
  expect(await game.type('e\r', 'Yes, one E')).toContain('Mistakes 1');
});

test('the theme follows what the terminal replies, and keeps the game', async () => {
  const game = launch(['-w', scratchFile('otter')], { env: { COLORTERM: 'truecolor' } });
  await game.waitFor('Mistakes 0');
  await game.type('\re', '› e');
  const screen = await game.type('\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[2;3R', '> e_');
  expect(screen).toMatch(/^[ -~\n]+$/);
  expect(game.terminal.buffer.active.getLine(0).getCell(1).getFgColor()).toBe(ON_LIGHT.accent.rgb);
});

test('a code is copied with c, and printed on leaving', async () => {
  const game = launch(['--secret']);
  await game.waitFor('It stays hidden');
  await game.type('otter\r', 'Add a clue');
  await game.type('Swims\r', 'Make a code');
  const [command] = /hangwheel --code \S+/.exec(await game.type('\x1b[B\r', '--code'));
  await game.type('c', 'Copied');
  expect(game.output).toContain(`\x1b]52;c;${Buffer.from(command).toString('base64')}\x07`);
  expect(await game.type('\x04', 'Thanks')).toContain(`${command}\n`);
});
