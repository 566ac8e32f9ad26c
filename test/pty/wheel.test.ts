import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ENDING_GUARD_MS } from '../../src/core/draft.ts';
import { scratchFile } from '../scratch.ts';
import { launch } from './pty.ts';

const wheel = (phrases, flags) => launch(['wheel', '--phrases', scratchFile(phrases), ...flags.split(' ')]);

test('an animated classic game, skipped through to its podium', async () => {
  const game = wheel('abba', '--seed 1 --players Ana,Rui,Sam');
  await game.waitFor('Ana, spin the wheel');
  await game.type('\r', 'Ana, call a character for 1,000');
  await game.type('b\r', 'Ana, spin the wheel');
  await game.type(' ', 'any key skips');
  expect(await game.type('x', 'Ana, call')).toMatch(/› ▌/);
  expect(await game.type('a\r', 'Ana wins')).toContain('1. Ana');
});

test('a show game from the set-up screen', async () => {
  const game = wheel('Big bob\nOdd cab', '-i 0 --rules show --rounds 1 --no-animation');
  await game.waitFor('▸ Show');
  await game.type('\r', 'Who is playing?');
  await game.type('\r', 'Player 1, your move');
  await game.type('sbig bob\r', 'Standings');
  await setTimeout(ENDING_GUARD_MS + 100);
  await game.type('\r', 'pick 3 consonants');
  await game.type('c\rd\rm\ro\r', 'tries left');
  await game.type('odd cab\r', 'Player 1 wins with 6,000 points!');
});

test('bots play to the end on their own', async () => {
  const game = wheel('a', '--players bot:hard,bot:hard --seed 1 --no-animation');
  expect(await game.waitFor('Final ranking')).toMatch(/(Turbo|Luna) wins/);
});
