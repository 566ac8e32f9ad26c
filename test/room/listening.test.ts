import { hostname } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { addressTowards, isOwnOrigin, localAddresses, reachOf, roomAddresses } from '../../src/room/network.ts';
import { host, running } from '../browser/host.ts';
import { run, start } from '../command.ts';
import { scratchFile } from '../scratch.ts';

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

test('line mode names the usual causes when nobody has come for a minute', async () => {
  const hurry = scratchFile(
    'const real = setTimeout; setTimeout = (act, ms) => real(act, ms === 60000 ? 1 : ms);',
    'hurry.cjs',
  );
  const args = ['host', '--bind', '127.0.0.1', '--port', '0', '--url', 'http://room.test'];
  const { child, shown } = start(args, undefined, { NODE_OPTIONS: `--require "${hurry}"` });
  onTestFinished(() => child.kill('SIGKILL'));
  expect(await shown('hotspot')).toMatch(/^Join: .*\/start.*\nNobody yet\? A firewall[^\n]*Wi-Fi/s);
});

const on = (address, internal = false) => [{ family: 'IPv4', address, internal }];

test.each([
  [
    undefined,
    { lo: on('127.0.0.1', true), docker0: on('172.17.0.1'), tun0: on('10.8.0.2'), wlan0: on('192.168.1.5') },
    ['192.168.1.5', '10.8.0.2', '172.17.0.1'],
  ],
  ['10.1.2.3', { 'Ethernet 2': on('192.168.7.1'), 'Wi-Fi': on('10.1.2.3') }, ['10.1.2.3', '192.168.7.1']],
  [
    '10.8.0.2',
    { tun0: on('10.8.0.2'), 'Ethernet 2': on('192.168.56.1'), 'Wi-Fi': on('172.20.1.9') },
    ['172.20.1.9', '10.8.0.2', '192.168.56.1'],
  ],
  [
    undefined,
    { 'Local Area Connection* 10': on('192.168.137.1'), 'Wi-Fi': on('10.1.2.3') },
    ['10.1.2.3', '192.168.137.1'],
  ],
])("with the default route on %s, the phones' network comes first", (onDefaultRoute, interfaces, order) => {
  expect(localAddresses(onDefaultRoute, interfaces)).toEqual(order);
});

test('a route names the address that it starts from', async () => {
  expect(await addressTowards('127.0.0.1')).toBe('127.0.0.1');
});

test('a tunnel gives the only address', async () => {
  const tunnelled = { bind: '127.0.0.1', port: 1, url: 'https://room.test/' };
  expect([await roomAddresses(tunnelled), reachOf(tunnelled)]).toEqual([['https://room.test'], 'tunnel']);
});

test.each([
  ['5.15.167.4-microsoft-standard-WSL2', { eth0: on('172.24.1.2') }, 'wsl'],
  ['5.15.167.4-microsoft-standard-WSL2', { loopback0: [], eth0: on('192.168.1.5') }, 'network'],
  ['4.4.0-19041-Microsoft', { wifi0: on('192.168.1.5') }, 'network'],
])('on the kernel %s with %j, the reach is %s', (kernel, interfaces, reach) => {
  expect(reachOf({ bind: '0.0.0.0', port: 1 }, kernel, () => interfaces)).toBe(reach);
});

test('a room on every interface takes pages from each of its names, at its own port', () => {
  const isOwn = (origin, port = 7272) => isOwnOrigin(origin, { bind: '0.0.0.0', port });
  const own = ['localhost', '127.0.0.1', hostname().toLowerCase(), ...localAddresses(undefined)];
  expect(own.filter((name) => !isOwn(`http://${name}:7272`) || !isOwn(`http://${name}`, 80))).toEqual([]);
  expect(['http://localhost:7273', 'http://other.test:7272', 'null'].filter((origin) => isOwn(origin))).toEqual([]);
});
