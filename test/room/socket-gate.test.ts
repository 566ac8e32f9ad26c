import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { GuestClient } from '../../src/room/guest.ts';
import { MAX_GUESTS, PROTOCOL, parseAddress } from '../../src/room/protocol.ts';
import { dialler } from '../../src/room/terminal-guest.ts';
import { openRoom, until } from './party.ts';

async function rawSocket({ address }, options) {
  const socket = new WebSocket(address.socketUrl, options);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket.on('error', () => {});
}

const hello = ({ address }, more) =>
  JSON.stringify({ type: 'hello', protocol: PROTOCOL, code: address.code, name: 'Eve', ...more });

test('wrong codes are limited, and that puts nobody out who has a seat', async () => {
  const room = await openRoom();
  const ana = await room.join('Ana');
  const guess = async () => (await room.join('Eve', { code: 'WRONGG' })).problem();
  expect(await Promise.all(Array.from({ length: 30 }, guess))).toEqual(Array(30).fill('wrong-code'));
  expect((await room.join('Rui')).problem()).toBeNull();
  await until(async () => (await Promise.all(Array.from({ length: 50 }, guess))).includes('too-many-tries'));
  expect((await room.join('Ana', { token: ana.token })).problem()).toBeNull();
});

test.each([
  [undefined, 'name-needed'],
  ['ANA', 'name-taken'],
  ['  ', 'name-blank'],
  ['x'.repeat(31), 'name-too-long'],
  ['x'.repeat(300), 'name-too-long'],
])('the name %j is %s', async (name, problem) => {
  const room = await openRoom();
  await room.join('Ana');
  expect((await room.join(name)).problem()).toBe(problem);
});

test('a guest whose welcome is lost gets in under their own name', async () => {
  const room = await openRoom();
  let isCut = true;
  const dial = (handlers) => {
    const socket = dialler(room.address.socketUrl)({
      ...handlers,
      onMessage: (text) => (isCut ? socket.close() : handlers.onMessage(text)),
    });
    return socket;
  };
  const guest = new GuestClient({ dial, code: room.address.code, name: 'Ana', savedToken() {}, keepToken() {} });
  expect((await guest.settled()).problem).toBe('unreachable');
  isCut = false;
  guest.join();
  expect((await guest.settled()).room.guests).toMatchObject([{ name: 'Ana', isPresent: true }]);
  guest.leave();
});

test('a name loses its control codes', async () => {
  const room = await openRoom();
  await room.join('R\x1b[2Ju\u202ei\r\n');
  expect((await until(() => room.host.state().room.guests[0])).name).toBe('Rui');
});

test('another protocol is told so', async () => {
  const socket = await rawSocket(await openRoom());
  socket.send('{"type":"hello","protocol":999}');
  expect(JSON.parse(await once(socket, 'message').then(([data]) => data))).toEqual({
    type: 'rejected',
    reason: 'other-protocol',
  });
});

test("only the room's own page may open a socket", async () => {
  const room = await openRoom({ url: 'https://room.test/class' });
  for (const origin of ['http://other.test', 'null', 'http://127.0.0.1:1']) {
    await expect(rawSocket(room, { origin })).rejects.toThrow('403');
  }
  const rebound = `other.test:${room.host.options.port}`;
  await expect(rawSocket(room, { origin: `http://${rebound}`, headers: { host: rebound } })).rejects.toThrow('403');
  for (const origin of [`http://127.0.0.1:${room.host.options.port}`, 'https://room.test']) {
    expect((await rawSocket(room, { origin })).readyState).toBe(WebSocket.OPEN);
  }
});

test.each([
  ['text that is not JSON', () => ['{']],
  ['a move before any greeting', () => ['{"type":"move","id":"1","match":"m","round":0,"move":{}}']],
  ['a second greeting', (room) => [hello(room), hello(room, { name: 'Eve 2' })]],
  ['bytes', (room) => [hello(room), Buffer.from('{"type":"ping"}')]],
  ['a message that is too long', (room) => [hello(room), JSON.stringify({ type: 'ping', more: 'x'.repeat(5000) })]],
  ['a flood', (room) => [hello(room), ...Array(500).fill('{"type":"ping"}')]],
])('%s costs its sender the connection, and nobody else anything', async (_what, messagesFor) => {
  const room = await openRoom({ words: 'otter' });
  const [ana] = await room.startWith('Ana');
  const socket = await rawSocket(room);
  for (const message of messagesFor(room)) socket.send(message);
  await new Promise((resolve) => socket.on('close', resolve));
  expect(await ana.guess('t')).toBeUndefined();
});

test('idle connections do not bar the way in, and the room has a limit', async () => {
  const room = await openRoom();
  const idlers = Array.from({ length: 320 }, () =>
    connect(room.host.options.port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  onTestFinished(() => idlers.forEach((socket) => void socket.destroy()));
  await until(() => idlers.filter((socket) => socket.destroyed).length >= 20);
  for (let guest = 0; guest < MAX_GUESTS; guest++) expect((await room.join(`Guest ${guest}`)).problem()).toBeNull();
  expect((await room.join('One more')).problem()).toBe('full');
});

test.each([
  ['http://192.168.1.5:7272/BCDFGH', 'ws://192.168.1.5:7272/socket'],
  ['192.168.1.5:7272/bcdfgh/', 'ws://192.168.1.5:7272/socket'],
  ['https://room.test/class/BCDFGH', 'wss://room.test/class/socket'],
  ['http://192.168.1.5:7272/BCDFGH.', 'ws://192.168.1.5:7272/socket'],
  [' (http://192.168.1.5:7272/BCDFGH). ', 'ws://192.168.1.5:7272/socket'],
  ['[192.168.1.5:7272/BCDFGH]', 'ws://192.168.1.5:7272/socket'],
  ['<http://192.168.1.5:7272/BCDFGH/>,', 'ws://192.168.1.5:7272/socket'],
  ['“192.168.1.5:7272/BCDFGH”!', 'ws://192.168.1.5:7272/socket'],
  ['([::1]:7272/BCDFGH)', 'ws://[::1]:7272/socket'],
  ['192.168.1.5:7272', undefined],
  ['file:///BCDFGH', undefined],
])('the address %s', (text, socketUrl) => {
  expect(parseAddress(text)).toEqual(socketUrl && { socketUrl, code: 'BCDFGH' });
});
