import { expect, test } from 'vitest';
import { scratchFile } from '../scratch.ts';
import { launch } from './pty.ts';

const ADDRESS = /127\.0\.0\.1:\d+\/[A-Z]{6}/;

async function hosting(args) {
  const host = launch(['host', '--bind', '127.0.0.1', '--port', '0', '-i', '0', '--no-animation', ...args]);
  const [address] = ADDRESS.exec(await host.waitFor(ADDRESS));
  async function join(name) {
    const guest = launch(['join', address, '--name', name, '--no-animation']);
    await Promise.all([guest.waitFor('You are in the room'), host.waitFor(name)]);
    return guest;
  }
  return { host, join };
}

test('a race is played to its podium between three terminals', async () => {
  const { host, join } = await hosting(['-w', scratchFile('otter\nheron'), '--time', '0']);
  const [ana, rui] = [await join('Ana'), await join('Rui')];
  await host.type('\r', '0 of 2 done');
  await Promise.all([ana.waitFor('Mistakes 0'), rui.waitFor('Mistakes 0')]);
  await ana.type('o\rt\re\rr\r', 'Waiting for the others');
  await host.waitFor('1 of 2 done');
  expect(host.output).not.toMatch(/otter/i);
  await rui.type('z\r', 'Mistakes 1');
  await rui.type('otter\r', 'You are number 2 of 2');
  await host.type('s', 'Word 2 of 2');
  await Promise.all([ana.waitFor('Word 2 of 2'), rui.waitFor('Word 2 of 2')]);
  await ana.type('heron\r', 'Waiting for the others');
  await rui.type('heron\r', 'Ana wins with 1,598 points!');
  await host.waitFor(/Final ranking.*Ana wins/s);
  await host.type('q', 'Close the room?');
  host.pty.write('\x1b[B\r');
  expect((await Promise.all([host.exited, ana.exited, rui.exited])).map((exit) => exit.exitCode)).toEqual([0, 0, 0]);
});

test('a host who plays and a guest play a wheel game to its podium', async () => {
  const phrases = scratchFile('Big bob\nOdd cab');
  const { host, join } = await hosting([
    '--game',
    'wheel',
    '--rules',
    'show',
    '--rounds',
    '1',
    '-w',
    phrases,
    '--name',
    'Kim',
  ]);
  const ana = await join('Ana');
  await host.type('\r', 'Kim, your move');
  await host.type('\x1b', 'Skip the turn');
  await host.type('s', 'Ana is playing');
  await ana.waitFor('Ana, your move');
  await ana.type('sBig bob\r', /Ana, pick/);
  await ana.type('cdmo\r', /O D D +C _ _/);
  await ana.type('Odd cab\r', 'Waiting for the host');
  expect(await host.waitFor('enter play again')).toMatch(/Ana wins.*enter play again/s);
});

test.each([
  ['Ctrl-D', (host) => host.pty.write('\x04')],
  ['Ctrl-C', (host) => host.pty.write('\x03')],
  ['a closed window', (host) => host.pty.kill('SIGHUP')],
])('guests are told when the host leaves by %s', async (way, leave) => {
  const { host, join } = await hosting([]);
  const ana = await join('Ana');
  await host.type('\r', 'Word 1 of 5');
  leave(host);
  expect((await ana.exited).exitCode).toBe(1);
  expect(ana.screen).toContain('The host closed the room.');
  await host.exited;
  if (way.startsWith('Ctrl')) expect(host.screen).toContain('hangwheel resume');
});
