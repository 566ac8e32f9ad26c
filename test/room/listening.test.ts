import { expect, test } from 'vitest';
import { host, running } from '../browser/host.ts';
import { run } from '../command.ts';

test.each([
  ['SIGHUP', 129],
  ['SIGTERM', 143],
])('guests are told when a host in line mode gets %s', async (signal, exitCode) => {
  const room = await host(['otter;;']);
  const ana = running(['join', `(${room.direct}).`, '--name', 'Ana']);
  const complaint = ana.child.stderr.toArray();
  await ana.shown('in the room');
  room.child.kill(signal);
  expect([await room.exited, await ana.exited]).toEqual([exitCode, 1]);
  expect(String(await complaint)).toContain('closed the room');
});

test.each([
  ['--port', '6666'],
  ['--url', 'http://room.test:6666'],
])('%s %s is refused, since no browser would open it', (flag, value) => {
  expect(run(['host', '--bind', '127.0.0.1', flag, value])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Browsers refuse to open port 6666. Choose another'),
  });
});
