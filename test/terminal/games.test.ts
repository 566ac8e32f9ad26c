import { expect, test } from 'vitest';
import { run } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';
import { appWith, tilesOn } from '../ui/harness.tsx';
import { launch } from './pty.ts';

const WORDS = 'penguin\tA bird in a suit\tBirds\notter\tSwims on its back\tMammals\n';
const trimmed = (screen) => screen.replace(/ +$/gm, '').trimEnd();

test('a win, a loss, a hint and a review, and a summary on leaving', async () => {
  const game = launch(['-w', scratchFile(WORDS), '-i', '0', '-m', '1']);
  await game.waitFor('Mistakes 0/1');
  await game.type('n\r??', /Try \w: \d+ words fit/);
  await game.type('penguin\r', 'You won');
  await game.type('r', '✓ penguin');
  await game.type('\x1b', 'You won');
  await game.type('\r', 'Mammals');
  expect(tilesOn(await game.type('x\ry\r', 'You lost'))).toBe('OTTER');
  game.pty.write('q');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.screen.trim()).toBe('Thanks for playing! You won 1 of 2 games.');
});

test.each([
  ['hangman', 'penguin\n寿司\n', [], {}, ['n\r', 'x\r', '寿\r', 'pe']],
  [
    'the wheel',
    'Big bad bob',
    ['wheel', '--players', 'Ana,Rui'],
    { open: (lobby) => lobby.wheel([{ name: 'Ana' }, { name: 'Rui' }], 'classic') },
    ['\r', 'b\r'],
  ],
])('the patched bundle draws %s as Ink itself does', async (name, list, args, options, reads) => {
  const flag = name === 'hangman' ? 'words' : 'phrases';
  const game = launch([
    ...args,
    `--${flag}`,
    scratchFile(list),
    '-i',
    '0',
    '--seed',
    '1',
    '--no-animation',
    '--no-color',
  ]);
  const unpatched = appWith({ [flag]: list, index: 0n, seed: '1', ...options });
  await game.waitFor('hangwheel');
  for (const read of reads) {
    const expected = trimmed(unpatched.type(read));
    expect(trimmed(await game.type(read, (screen) => trimmed(screen) === expected))).toBe(expected);
  }
});

test('an animated classic game, skipped through to its ranking', async () => {
  const game = launch(['wheel', '--phrases', scratchFile('abba'), '--seed', '1', '--players', 'Ana,Rui,Sam']);
  await game.waitFor('Ana, spin the wheel');
  await game.type('\r', 'Ana, call a character for 1000');
  await game.type('b\r', 'Ana, spin the wheel');
  await game.type('\r', 'any key skips');
  expect(await game.type('x', 'Ana, call')).toMatch(/› ▌/);
  expect(await game.type('a\r', 'Final ranking')).toMatch(/★ 1\. Ana/);
});

test('a show game from the set-up screen', async () => {
  const game = launch([
    'wheel',
    '--phrases',
    scratchFile('Big bob\nOdd cab'),
    '-i',
    '0',
    '--rules',
    'show',
    '--rounds',
    '1',
    '--no-animation',
  ]);
  await game.waitFor('Who is playing?');
  await game.type('\r', 'Player 1, your move');
  await game.type('sbig bob\r', 'Bonus round');
  expect(await game.type('c\rd\rm\ro\rodd cab\r', 'Final ranking')).toContain('Player 1 wins with 6000 points!');
});

test('bots play to the end on their own', async () => {
  const game = launch([
    'wheel',
    '--phrases',
    scratchFile('a'),
    '--players',
    'bot:hard,bot:hard',
    '--seed',
    '1',
    '--no-animation',
  ]);
  expect(await game.waitFor('Final ranking')).toMatch(/Bot \d wins/);
});

test('a move on the screen is saved before it is shown', async () => {
  const home = scratchFolder();
  const game = launch(['-w', scratchFile('otter'), '--art', 'snowman'], { env: { HANGWHEEL_HOME: home } });
  await game.waitFor('Mistakes 0/6');
  await game.type('t\rx\r', 'Mistakes 1/6');
  await game.end();
  expect(run(['resume'], { home }).stdout).toContain('Word: _tt__ (1/6');
  const resumed = await launch(['resume'], { env: { HANGWHEEL_HOME: home } }).waitFor('Continuing');
  expect([tilesOn(resumed), resumed]).toEqual(['_TT__', expect.stringContaining('~~~')]);
});

test.each([
  [['--plain'], {}],
  [[], { TERM: 'dumb' }],
])('line mode on a terminal (%j, %j) sends no escape code, and plays again', async (args, env) => {
  const game = launch(['-w', scratchFile(WORDS), '-i', '0', ...args], { env });
  await game.waitFor('Word: _______');
  await game.type('penguin\r', 'Enter plays again');
  await game.type('r\r', '✓ penguin');
  await game.type('\r', 'Word: _____ ');
  game.pty.write('\x04');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.output).not.toContain('\x1b');
});

test.each([[[]], [['--plain']]])('a secret is never echoed (%j)', async (args) => {
  const game = launch(['--secret', ...args]);
  await game.waitFor('It stays hidden');
  await game.type('zeppelinx\x7f\r', 'Add a clue');
  await game.type('Flies\r', /hand over/i);
  await game.type('\r', '0/6');
  expect(game.output).not.toContain('zep');
  expect(await game.type('zeppelin\r', 'You won')).toContain('Flies');
});
