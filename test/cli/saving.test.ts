import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, start } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const stats = (home) => JSON.parse(run(['stats', '--json'], { home }).stdout);

async function killedAfter(args, home, input, shown) {
  const game = start(args, home);
  game.child.stdin.write(input);
  await game.shown(shown);
  game.child.kill('SIGKILL');
  expect(await game.exited).toBe('SIGKILL');
}

test('hangman resumes after kill -9, with its word file gone', async () => {
  const [home, file] = [scratchFolder(), scratchFile('otter')];
  await killedAfter(['-w', file, '-m', '3'], home, 't\nx\n', '1/3');
  rmSync(file);
  expect(run(['resume', '--plain'], { home, input: 'otter\n' }).stdout).toMatch(/Word: _tt__ \(1\/3.*You won/s);
  expect(stats(home).hangman).toMatchObject({ played: 1, won: 1 });
  expect(run(['resume'], { home }).stdout).toContain('nothing to resume');
});

test('the wheel resumes after kill -9, between a spin and its call', async () => {
  const [home, file] = [scratchFolder(), scratchFile('aaa')];
  await killedAfter(['wheel', '--phrases', file, '--seed', '1', '--players', 'Ana,Rui'], home, 'spin\n', '1,000');
  writeFileSync(file, 'changed');
  expect(run(['resume'], { home, input: 'a\n' }).stdout).toContain('Ana wins with 1,000 points!');
  expect(stats(home).wheel).toMatchObject({
    played: 1,
    players: [
      { name: 'Ana', won: 1 },
      { name: 'Rui', won: 0 },
    ],
  });
});

test('a game that is resumed in a second terminal ends in the first, which says why', async () => {
  const home = scratchFolder();
  const first = start(['-w', scratchFile('otter')], home);
  first.child.stdin.write('t\n');
  await first.shown('_tt__');
  run(['resume'], { home, input: 'o\n' });
  const complaint = once(first.child.stderr, 'data');
  first.child.stdin.write('e\n');
  expect([await first.exited, String(await complaint)]).toEqual([0, expect.stringContaining('another terminal')]);
  expect(run(['resume'], { home }).stdout).toContain('Word: ott__');
});

test('twenty games finishing at once are all counted', async () => {
  const [home, file] = [scratchFolder(), scratchFile('otter')];
  const games = Array.from({ length: 20 }, () => start(['-w', file], home));
  await Promise.all(games.map((game) => game.shown('Word:')));
  for (const { child } of games) child.stdin.write('t\notter\n');
  expect(await Promise.all(games.map((game) => game.exited))).toEqual(Array(20).fill(0));
  expect(stats(home).hangman).toMatchObject({ played: 20, won: 20 });
  expect(readdirSync(join(home, 'games'))).toEqual([]);
});

test('the daily word keeps a streak, and ends with a result that shows no letter', () => {
  const home = scratchFolder();
  const daily = (day, input) => run(['--daily', day], { home, input }).stdout;
  const [, eve] = /The answer was "(\w+)"/.exec(run(['--daily', '2026-12-24'], { input: 'zz\n'.repeat(7) }).stdout);
  daily('2026-12-24', `${eve}\n`);
  const ending =
    /Daily streak: 2 days.\nTo share with friends:\nhangwheel en 2026-12-25: \d under par!\n🟩🟥🟩\n⛳ par \d\n$/;
  expect(daily('2026-12-25', 'e\nx\nsponge\n')).toMatch(ending);
  expect(daily('2026-12-25', 'a\n')).toMatch(ending);
  expect(stats(home).hangman.played).toBe(2);
});

test('a seeded game ignores the settings, and --no-save stores nothing', () => {
  const [home, empty] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(home, 'settings.json'), '{"version":1,"lang":"fi","limit":2,"evil":true}');
  expect(run([], { home }).stdout).toContain('(0/2 virhettä');
  const options = { input: 'e\na\n' };
  expect(run(['--seed', 'x'], { ...options, home })).toEqual(
    run(['--seed', 'x', '--no-save'], { ...options, home: empty }),
  );
  expect(readdirSync(empty)).toEqual([]);
});

test('a folder that cannot be written gets one notice', () => {
  const { status, stdout, stderr } = run(['-w', scratchFile('otter')], {
    home: join(scratchFile(''), 'home'),
    input: 't\no\notter\n',
  });
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('You won'),
    expect.stringMatching(/^Cannot save[^\n]*\n$/),
  ]);
});

test.runIf(process.platform === 'linux')('without HANGWHEEL_HOME, data goes to the usual place', () => {
  const HOME = scratchFolder();
  run(['--seed', '1'], { input: 'e\n', env: { HOME, HANGWHEEL_HOME: '' } });
  expect(readdirSync(join(HOME, '.local/share/hangwheel/games'))).toHaveLength(2);
});

test('a flag can set aside each remembered choice', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"level":"easy","evil":true,"category":"Pets"}');
  const args = ['-w', scratchFile('cat\t\tPets\nbus\t\tRoad\n')];
  expect(run(args, { home }).stdout).toMatch(/Evil mode.*Pets.*Level: easy/s);
  const { stdout } = run([...args, '--level', 'any', '--no-evil', '--category', 'any'], { home });
  expect([stdout.includes('Road'), stdout]).toEqual([true, expect.not.stringMatching(/Evil|Level/)]);
});
