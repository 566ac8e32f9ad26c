import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run, start } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

function running(args, home) {
  const process = start(args, home);
  onTestFinished(() => process.child.kill('SIGKILL'));
  let complaint = '';
  process.child.stderr.on('data', (data) => {
    complaint += data;
  });
  const type = (line, shown) => process.child.stdin.write(`${line}\n`) !== undefined && process.shown(shown);
  return { ...process, type, complaint: () => complaint };
}

async function hosting(args, home = scratchFolder()) {
  const host = running(['host', '--bind', '127.0.0.1', '--port', '0', '-i', '0', ...args], home);
  const [, address] = /^Join: (\S+)$/m.exec(await host.shown('/start'));
  async function guest(name) {
    const joined = running(['join', address, '--name', name]);
    await Promise.all([host.shown(`${name} joined.`), joined.shown('in the room')]);
    return joined;
  }
  return { host, address, guest };
}

test('a race goes on after kill -9 of the host, at the same address and with no move lost', async () => {
  const [home, report] = [scratchFolder(), join(scratchFolder(), 'class.csv')];
  const { host, address, guest } = await hosting(
    ['-w', scratchFile('otter\nheron'), '--time', '0', '--report', report],
    home,
  );
  const [ana, rui] = [await guest('Ana'), await guest('Rui')];
  await host.type('/start', 'Word 1 of 2');
  await ana.type('t', 'Word: _tt__ (0/6 mistakes, 3 missing)');
  await rui.type('otter', 'You found it');
  host.child.kill('SIGKILL');
  await ana.shown('Trying again');
  const waiting = ana.type('x', 'Word: _tt__ (1/6');

  const again = running(['resume'], home);
  await Promise.all([again.shown(`Join: ${address}\n`), waiting]);
  await ana.type('otter', '1. Rui: 799');
  await again.type('/skip', 'Word 2 of 2');
  await Promise.all([ana.type('heron', 'Final ranking'), rui.type('z\nheron', 'Final ranking')]);
  again.child.stdin.end();
  expect(await Promise.all([ana.exited, rui.exited, again.exited])).toEqual([0, 0, 0]);
  expect(
    readFileSync(report, 'utf8')
      .replaceAll(';', ',')
      .match(/^\w+,\w+,won,\d/gm)
      .sort(),
  ).toEqual(['Ana,heron,won,0', 'Ana,otter,won,1', 'Rui,heron,won,1', 'Rui,otter,won,0']);
  expect(run(['resume'], { home }).stdout).toContain('nothing to resume');
});

test('with saving off, a host prints the rows that the report refused, and fails', async () => {
  const report = join(scratchFolder(), 'class.csv');
  const { host, guest } = await hosting(['-w', scratchFile('otter'), '--no-save', '--report', report]);
  const ana = await guest('Ana');
  rmSync(report);
  mkdirSync(report);
  await host.type('/start', 'Word 1 of 1');
  await ana.type('otter', 'Final ranking');
  host.child.stdin.end();
  expect(await host.exited).toBe(1);
  expect(host.complaint()).toMatch(/printed when you leave.*yourself:\nAna,otter,won,0,none,/s);
});

test('the host plays a show with two guests to its end', async () => {
  const phrases = scratchFile('Big bob\nOdd cab');
  const { host, guest } = await hosting([
    '--game',
    'wheel',
    '--rules',
    'show',
    '--rounds',
    '1',
    '-w',
    phrases,
    '--name',
    'Mum',
  ]);
  const [ana, rui] = [await guest('Ana'), await guest('Rui')];
  await host.type('/start', 'Mum, your move');
  await host.type('solve big bad', 'wrong');
  await ana.type('solve big bob\nc d m a\nsolve odd cab', 'Final ranking');
  expect(await rui.shown('Final ranking')).toMatch(/Mum tries "big bad".*Ana solves "Big bob".*Ana wins with 6,000/s);
  expect(await Promise.all([ana.exited, rui.exited])).toEqual([0, 0]);
  host.child.stdin.write('/quit\n');
  expect(await host.exited).toBe(0);
});

test('a wrong code, a removal and a closed room each get one message and exit 1', async () => {
  const { host, address, guest } = await hosting([]);
  const stranger = running(['join', address.replace(/\w+$/, 'WRONGG'), '--name', 'Eve']);
  const [ana, rui] = [await guest('Ana'), await guest('Rui')];
  await host.type('/remove rui', 'Rui was removed');
  host.child.kill('SIGINT');
  expect(await host.exited).toBe(130);
  const late = running(['join', address, '--name', 'Sam']);
  const told = [
    [stranger, 'code is wrong'],
    [rui, 'removed you'],
    [ana, 'closed the room'],
    [late, 'does not answer'],
  ];
  for (const [process, cause] of told) {
    expect([await process.exited, process.complaint()]).toEqual([
      1,
      expect.stringMatching(`^hangwheel: [^\n]*${cause}[^\n]*\n$`),
    ]);
  }
});

test('a port that is taken is named, with what to do', async () => {
  const { address } = await hosting([]);
  const { port } = new URL(address);
  expect(run(['host', '--bind', '127.0.0.1', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`Port ${port} .*--port 0`),
  });
});

test.each([
  [['host', '--bind', '127.0.0.1', '--rules', 'show'], '--rules is for --game wheel'],
  [['host', '--bind', '127.0.0.1', '--game', 'wheel', '--time', '5'], '--time is for --game race'],
  [['host', '--bind', '127.0.0.1', '--url', 'room.test'], 'Give a whole address'],
  [['join', '127.0.0.1'], "not a room's address"],
])('%j is a usage error', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a gentle race in line mode tells of the class and not of a child's loss", async () => {
  const { host, guest } = await hosting(['--kids', '-w', scratchFile('otter\tIt swims'), '-m', '0']);
  const [ana, rui] = [await guest('Ana'), await guest('Rui')];
  await host.type('/start', 'Clue: It swims');
  await rui.type('z', 'Good try!');
  await host.shown('Together you have found 0% of the letters.');
  await ana.type('otter', 'Final ranking');
  const told = await host.shown('1. Ana: 199');
  expect(told.slice(told.indexOf('Word 1 of 1'))).not.toMatch(/Rui(?! is away)/);
});

test('line mode says who takes the seat of a removed guest, and that they ask to come back', async () => {
  const { host, guest, address } = await hosting(['--game', 'wheel']);
  const [ana, rui] = [await guest('Ana'), await guest('Rui')];
  await host.type('/start', 'Board:');
  await host.type('/remove rui', 'Rui was removed.');
  await ana.shown('Ana: 0, Luna (bot): 0');
  const again = running(['join', address, '--name', 'Rui']);
  await host.shown('Rui asks to come back.');
  expect([await rui.exited, await again.exited]).toEqual([1, 1]);
  await host.type('/back Rui', 'Ana: 0, Rui: 0');
});
