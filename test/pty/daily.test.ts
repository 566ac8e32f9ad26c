import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addMonths, today } from '../../src/core/days.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';
import { launch } from './pty.ts';

async function atMenu(env) {
  const game = launch(['--plain', '-w', scratchFile('otter')], { rows: 150, env });
  await game.waitFor('0/6');
  await game.type('t\r', '_tt__');
  const menu = await game.type('/menu\r', 'Type a number');
  const choose = (label, wanted) => game.type(`${new RegExp(`(\\d+)\\. ${label}`).exec(menu)[1]}\r`, wanted);
  return { game, choose };
}

test('line mode plays a missed day from the calendar, and then marks it there', async () => {
  const day = `${addMonths(today(), -1).slice(0, -2)}07`;
  const { game, choose } = await atMenu();
  await choose('Daily word', 'Press Enter for today');
  await game.type('-\r', /for today.*for today/s);
  await game.type('7\r', new RegExp(`Daily word ${day}.*Par \\d`, 's'));
  expect(await game.type(`${installedPacks.dailyEntry('en', day).answer}\r`, 'To share')).toContain(' 7★');
});

test("line mode's menu changes the profile, and offers nobody else's game", async () => {
  const { game, choose } = await atMenu();
  const [, profile] = /(\d+)\. Profile/.exec(await choose('Settings', /Profile \(Main\)/));
  await game.type(`${profile}\r`, '2. New profile');
  await game.type('2\r', 'What is your name?');
  const screen = await game.type('Aino\r', /> Aino.*Settings/s);
  expect(screen.slice(screen.indexOf('> Aino'))).not.toContain('Continue');
});

test.each([
  ['/quit', '/quit\r'],
  ['the end of input', '\x04'],
])('%s at the profile prompt leaves, and makes no profile', async (_name, keys) => {
  const home = scratchFolder();
  const { game, choose } = await atMenu({ HANGWHEEL_HOME: home });
  const [, profile] = /(\d+)\. Profile/.exec(await choose('Settings', /Profile \(Main\)/));
  await game.type(`${profile}\r2\r`, 'What is your name?');
  await game.type(keys, 'Thanks');
  expect(readdirSync(home)).not.toContain('profiles');
});
