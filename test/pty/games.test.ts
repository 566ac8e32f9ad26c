import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ENDING_GUARD_MS } from '../../src/core/draft.ts';
import { run } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';
import { launch } from './pty.ts';

const WORDS = 'penguin\tA bird in a suit\tBirds\notter\tSwims on its back\tMammals\n';

test('a win, a loss, a hint and a review, and a summary on leaving', async () => {
  const game = launch(['-w', scratchFile(WORDS), '-i', '0', '-m', '1']);
  await game.waitFor('2 lives');
  await game.type('n\r?', 'A bird in a suit');
  await game.type('?', /Try \w: it's in the word/);
  await game.type('penguin\r', 'You won');
  await setTimeout(ENDING_GUARD_MS);
  await game.type('r', /Review/);
  await game.type('\x1b', 'You won');
  await game.type('\r', 'Mammals');
  await game.type('x\r', 'last life');
  expect(await game.type('y\r', 'You lost')).toContain('"otter"');
  await setTimeout(ENDING_GUARD_MS);
  game.pty.write('q');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.screen.trim()).toBe('Thanks for playing! You won 1 of 2 games.');
});

test('a move on the screen is saved before it is shown', async () => {
  const home = scratchFolder();
  const game = launch(['-w', scratchFile('otter')], { env: { HANGWHEEL_HOME: home } });
  await game.waitFor('Mistakes 0');
  await game.type('t\rx\r', 'Mistakes 1');
  await game.end();
  expect(run(['resume'], { home }).stdout).toContain('Word: _tt__ (1/6');
  const resumed = await launch(['resume'], { env: { HANGWHEEL_HOME: home } }).waitFor('Continuing');
  expect(resumed).toContain('_ T T _ _');
});

test.each([
  [['--plain'], {}],
  [[], { TERM: 'dumb' }],
])('line mode on a terminal (%j, %j) sends no escape code, and plays again', async (args, env) => {
  const game = launch(['-w', scratchFile(WORDS), '-i', '0', ...args], { env });
  await game.waitFor('Word: _______');
  await game.type('penguin\r', 'Enter plays again');
  await setTimeout(ENDING_GUARD_MS);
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
  await game.type('\r', /0\/6|Mistakes 0/);
  expect(game.output).not.toContain('zep');
  expect(await game.type('zeppelin\r', 'You won')).toContain('Flies');
});
