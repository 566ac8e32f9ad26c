import { expect, test } from 'vitest';
import { run } from '../command.ts';
import { playerWith } from '../player.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const BOTS = ['wheel', '--rules', 'primetime', '--players', 'bot,bot,bot'];

test('bots play the same episode for the same seed, marked as bots', () => {
  const [one, again, other] = ['1', '1', '2'].map((seed) => run([...BOTS, '--seed', seed]));
  expect([one.status, one.stderr]).toEqual([0, '']);
  expect(one.stdout).toMatch(/toss-up.*mystery wedge.*Every consonant is worth.*envelope opens.*1\. \w+ \(bot\)/s);
  expect(one.stdout).toMatch(/^\w+ \(bot\): ".+"$/m);
  expect(again.stdout).toBe(one.stdout);
  expect(other.stdout).not.toBe(one.stdout);
});

test.each(['fi', 'pt', 'pt-BR', 'es'])('in %s every sentence of an episode is whole', (lang) => {
  const { status, stdout } = run([...BOTS, '--seed', '1', '--rounds', '2', '--lang', lang]);
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/undefined|null|NaN|toss-up/);
});

test('two people play an episode by turns, from a list with no categories', () => {
  const list = scratchFile('Big bob\tA large man\nOdd cab\nFog\nPick up a cod\nJam jar\n');
  const lines = [
    '?',
    '',
    'solve no',
    'solve big bob',
    '',
    'o',
    'pass',
    '/clue',
    'd',
    'solve odd cab',
    '4',
    '2',
    'cdpa',
    'concede',
  ];
  const args = [
    'wheel',
    '--rules',
    'primetime',
    '--rounds',
    '1',
    '--players',
    'Ana,Rui',
    '-w',
    list,
    '-i',
    '0',
    '--seed',
    '1',
  ];
  expect(run(args, { input: lines.join('\n') }).stdout).toMatchSnapshot();
});

test('a timed episode resumes without its clocks', async () => {
  const home = scratchFolder();
  const seats = [{ name: 'Ana' }, { name: 'Rui' }];
  await playerWith({ home }).games.start('wheel', { seats, rules: 'primetime' }).send({ type: 'buzz' }, 1);
  expect(run(['resume'], { home, input: 'pass\n' }).stdout).toMatch(
    /No more clocks.*Rui passes.*Ana, solve it or pass/s,
  );
});
