import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { planQr } from '../../../src/terminal/room/qr-code.tsx';
import { until } from '../../room/party.ts';
import { DOWN, ESC, UP } from '../screen.tsx';
import { namesOf, roomWith, showGuest, showHost } from './party.tsx';

/** Pixels to a cell. */
const CELL = { width: 5, height: 10 };
/** The rows of a cell's pixels that its character may leave bare, as it does where lines are spaced out. */
const GAPS = [[], [0], [9], [0, 9]];

/** Photographs the emulated terminal, and reads the picture as a phone that cannot read inverted codes would. */
function scan({ terminal }, isLight = false, gap = []) {
  const [width, height] = [terminal.cols * CELL.width, terminal.rows * CELL.height];
  const pixels = new Uint8ClampedArray(width * height * 4);
  const isWhite = (colour) => [15, 231, 0xffffff].includes(colour);
  for (let y = 0; y < height; y++) {
    const line = terminal.buffer.active.getLine(Math.floor(y / CELL.height));
    const within = y % CELL.height;
    const drawn = gap.includes(within) ? [] : ['█', within < CELL.height / 2 ? '▀' : '▄'];
    for (let column = 0; column < terminal.cols; column++) {
      const cell = line.getCell(column);
      const isText = drawn.includes(cell.getChars()) !== Boolean(cell.isInverse());
      const text = cell.isFgDefault() ? !isLight : isWhite(cell.getFgColor());
      const background = cell.isBgDefault() ? isLight : isWhite(cell.getBgColor());
      const start = 4 * (y * width + column * CELL.width);
      pixels.fill((isText ? text : background) ? 255 : 0, start, start + 4 * CELL.width);
    }
  }
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test.each([
  { colourLevel: 3 },
  { colourLevel: 2 },
  { colourLevel: 1 },
  { colourLevel: 0 },
  { colourLevel: 3, isLight: true },
  { colourLevel: 0, isLight: true },
  { colourLevel: 0, columns: 60, rows: 20 },
  { colourLevel: 0, columns: 240, rows: 65 },
  { colourLevel: 1, isAscii: true, columns: 120, rows: 36 },
  { colourLevel: 0, isAscii: true, columns: 120, rows: 36 },
])('the QR code scans, as dark on light, with or without gaps between rows: %j', async (look) => {
  const room = await roomWith();
  const app = await showHost(room, look);
  for (const gap of GAPS) expect(scan(app, look.isLight, gap), `gap ${gap}`).toBe(room.host.addresses[0]);
});

test('the QR code grows with the window, and is put in capitals only where that is the same address', () => {
  const address = 'http://192.168.100.105:7272/BCDFGH';
  const widthIn = (text, width, height) => planQr(text, { width, height }, false)?.width;
  expect([widthIn(address, 50, 20), widthIn(address, 80, 41), widthIn(address, 120, 61)]).toEqual([37, 74, 116]);
  expect(widthIn(address, 29, 15)).toBe(29);
  expect(widthIn('https://example.org/quiz/a/BCDFGH', 29, 15)).toBeUndefined();
});

test('the lobby says how to get in, who can, what is played and who has come', async () => {
  const room = await roomWith({ url: 'https://example.org/quiz', seconds: 45 });
  const app = await showHost(room);
  for (const shown of [room.host.addresses[0], 'Race · 2 words · 45 s each', 'Nobody has', 'does not encrypt'])
    expect(app.screen()).toContain(shown);
  expect(await app.type('\r')).toMatch(/^ hangwheel +Nobody has joined yet/);
  await room.join('Ana');
  const rui = await room.join('Rui');
  expect(await app.shows('2 players')).toMatch(/Ana +Rui/);
  rui.guest.leave();
  expect(await app.shows('(Rui)')).toMatch(/Rui is away.*1 player/s);
});

test.each([
  ['animals', 'each · Animals'],
  ['Tools', /s each(?! ·)/],
])('the lobby names the category %s only if the list has it', async (category, shown) => {
  expect((await showHost(await roomWith({ category }))).screen()).toMatch(shown);
});

test('after a minute with nobody, the lobby names the usual causes until someone comes', async () => {
  const room = await roomWith({ url: 'https://example.org', name: 'Mum' });
  const app = await showHost(room);
  room.clock.jump(55_000);
  expect(await app.wait(20)).not.toContain('firewall');
  room.clock.jump(5000);
  await app.shows(/firewall.*Wi-Fi/s);
  expect(scan(app)?.toLowerCase()).toBe(room.host.addresses[0].toLowerCase());
  await room.join('Ana');
  expect(await app.shows('2 players')).not.toContain('firewall');
});

test('a picks another of the addresses, for the QR code too', async () => {
  const room = await roomWith();
  const other = room.host.addresses[0].replace('127.0.0.1', 'localhost');
  room.host.addresses.push(other);
  const app = await showHost(room);
  expect(app.screen()).toContain('a next address (1 of 2)');
  expect(await app.type('a')).toContain(other.replace('http://', ''));
  expect(scan(app)).toBe(other);
});

test('in a full room the latest to come can see their name, at any size', async () => {
  const room = await roomWith();
  for (const name of namesOf(100)) await room.join(name);
  const app = await showHost(room, { columns: 40, rows: 12 });
  expect(await app.shows('100 players')).toMatch(/\+\d+ more.*Kid 100\n/s);
  expect((await app.resize(160, 45)).match(/Kid \d+/g)).toEqual(namesOf(100));
});

test('the host locks the room, and removes a guest only after a confirmation', async () => {
  const room = await roomWith();
  const [ana, rui] = [await room.join('Ana'), await room.join('Rui')];
  const app = await showHost(room);
  expect(await app.type('l')).toContain('The room is locked');
  expect((await room.join('Sam')).problem()).toBe('locked');
  expect(await app.type('g', DOWN, '\r', UP, '\r')).toContain('Remove Rui?');
  expect(await app.type('\r')).toContain('2 players');
  await app.type('\r', UP, '\r', DOWN, '\r');
  expect(await app.shows('1 player')).toMatch(/Rui +removed/);
  await until(() => rui.problem() === 'removed');
  expect((await room.join('rui')).problem()).toBe('removed');
  await app.shows(/Rui +asks to come back/);
  expect(await app.type('\r', '\r')).toContain('Rui can now join');
  expect([ana.problem(), (await room.join('Rui')).problem()]).toEqual([null, null]);
  await app.type(ESC, ESC, 'l');
  expect((await room.join('Sam')).problem()).toBe(null);
});

test('a held name stays off the big screen until the host asks for it, and can be changed or allowed', async () => {
  const room = await roomWith();
  const app = await showHost(room);
  const own = await showGuest(await room.join('Randy'));
  expect(await app.shows('Guest 1 waits for you to check their name')).not.toContain('Randy');
  await own.shows('You play as Guest 1');
  await room.join('Ana');
  expect(await app.type('g', '\r', '\r', 'ana\r')).toContain('Somebody in the room has that name');
  expect(await app.type(ESC, '\r')).toContain('Allow the name "Randy"');
  await app.type(DOWN, '\r');
  await own.shows(/now\s+called\s+Randy/);
  // None of these letters is a command here.
  expect(await app.type(DOWN, '\r', '\r', ...'lq\r')).toMatch(/Randy.*lq/s);
});
