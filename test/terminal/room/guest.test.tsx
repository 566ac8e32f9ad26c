import { expect, onTestFinished, test, vi } from 'vitest';
import { Host } from '../../../src/room/host.ts';
import { until } from '../../room/party.ts';
import { showApp } from '../app.tsx';
import { DOWN, ESC, RIGHT, UP } from '../screen.tsx';
import { namesOf, roomWith, showGuest, showHost, watched } from './party.tsx';

async function atHome() {
  const app = watched(await showApp());
  await app.type(ESC);
  return app;
}

test('a guest is asked for a name until one will do', async () => {
  const room = await roomWith();
  await room.join('Ana');
  const app = await showGuest(await room.join(undefined));
  expect(await app.type('\r')).toContain('Type a name');
  await app.type('ana\r');
  await app.shows('Somebody in the room has that name');
  await app.type('Rui\r');
  expect(await app.shows('2 players')).toMatch(/You are in the room.*Ana +Rui/s);
});

test('a lost connection is shown, through any key, for as long as it lasts', async () => {
  const ana = await (await roomWith()).join('Ana');
  const app = await showGuest(ana);
  ana.isDeaf = true;
  ana.drop();
  await app.shows('The connection dropped');
  expect(await app.type('x')).toContain('The connection dropped');
  ana.isDeaf = false;
  ana.drop();
  await app.shows(/^ hangwheel +Race/);
});

test('a guest who came by the command leaves the program when the room closes', async () => {
  const room = await roomWith();
  const app = await showGuest(await room.join('Ana'));
  expect(app.hasLeft).toBe(false);
  void room.host.close();
  await until(() => app.wait().then(() => app.hasLeft));
});

test('the home screen joins by address, and is where a guest comes back to', async () => {
  const room = await roomWith();
  const [address] = room.host.addresses;
  const app = await atHome();
  await app.choose('With friends');
  await app.choose('Enter a code');
  expect(await app.type('BCDFGH\r')).toContain('Give all of the address');
  await app.type('\x15', `${address.slice(0, -6)}AAAAAA\r`);
  expect(await app.shows('The room code is wrong')).toContain('/AAAAAA');

  await app.type('\x15', `hangwheel join ${address}\r`);
  await app.shows('What is your name?');
  await app.type('Ana\r');
  await app.shows('You are in the room');
  expect(await app.type(ESC, '\r')).toContain('You are in the room');
  expect(await app.type(ESC, DOWN, '\r')).toContain('With friends');
  await until(() => room.host.state().room.guests[0].isPresent === false);
  expect(app.hasLeft).toBe(false);
});

test('the home screen opens a room only when asked, and closes it after a confirmation', async () => {
  const open = vi.spyOn(Host, 'open');
  onTestFinished(() => open.mockRestore());
  const app = await atHome();
  await app.choose('With friends');
  await app.choose('Open a room');
  await app.moveTo('Words');
  await app.type(RIGHT);
  await app.moveTo('Open to');
  expect(await app.type(RIGHT)).toContain('‹ this computer only ›');
  await app.type(DOWN, 'Kim');
  expect(open).not.toHaveBeenCalled();

  expect(await app.choose('Open the room')).toMatch(/Race · 6 words.*Kim.*Only this computer/s);
  const host = await open.mock.results[0].value;
  onTestFinished(host.close);
  expect(host.options).toMatchObject({ bind: '127.0.0.1', name: 'Kim' });
  const close = vi.spyOn(host, 'close');
  expect(await app.type('\r', ESC, UP, '\r')).toContain('hangwheel resume');
  expect(close).not.toHaveBeenCalled();
  expect(await app.type(DOWN, '\r')).toContain('With friends');
  expect(close).toHaveBeenCalledOnce();
  expect([app.player.profile.settings.rounds, app.player.saves.canResume, app.hasLeft]).toEqual([
    undefined,
    true,
    false,
  ]);
});

test('at a wheel of teams, every screen says who is up, and only they can move', async () => {
  const room = await roomWith({ game: 'wheel', phrases: 'Big bob' });
  const guests = await room.startWith(...namesOf(7));
  const [big, first, mate] = [await showHost(room), await showGuest(guests[0]), await showGuest(guests[3])];
  expect(big.screen()).toMatch(/▸ Team 1: Kid 1, Kid 4.* Team 2: Kid 2, Kid 5 +Team 3: Kid 3, Kid 6/);
  expect(first.screen()).toMatch(/Team 1 \(you\).*enter spin/s);
  expect(mate.screen()).not.toContain('enter spin');
  expect(await big.resize(40, 12)).toContain('Kid 1 is playing');
  await big.type('s');
  await mate.shows(/Team 1: Kid 4, .* ▸ Team 2: Kid 2/);
  await big.type('b');
  await until(() => guests[0].snapshot().revision > 1);
  expect((await showGuest(await room.join('Late'))).screen()).toMatch(/^.*watching/);
});

test('Space is the buzzer of a guest, and of no big screen', async () => {
  const room = await roomWith({ game: 'wheel', rules: 'primetime', phrases: 'Big bob\nOdd cab' });
  const [ana] = await room.startWith('Ana', 'Rui', 'Sam');
  const [big, own] = [await showHost(room), await showGuest(ana)];
  await own.shows('space buzz');
  expect(await big.type(' ')).not.toContain('space buzz');
  expect(ana.view().phase).toBe('toss-up');
  await own.type(' ');
  expect(room.screen()).toMatchObject({ current: 0, moves: expect.not.arrayContaining(['buzz']) });
  await own.type('Big bob\r');
  await until(() => room.screen().scores[0] > 0);
});

test('a guest is told why they are out of a toss-up, and the cards show who is away or was removed', async () => {
  const room = await roomWith({ game: 'wheel', rules: 'primetime', phrases: 'Big bob\nOdd cab' });
  const [ana, rui] = await room.startWith('Ana', 'Rui', 'Sam');
  const own = await showGuest(ana, { columns: 120 });
  await own.shows('space buzz');
  await ana.send({ type: 'buzz' });
  await ana.send({ type: 'solve', text: 'no' });
  await own.shows('You are out of this toss-up: the answer was wrong.');
  rui.guest.leave();
  room.host.room.remove(room.host.room.roster.byName('Sam'));
  await own.shows(/Sam was removed.*Turbo \(bot\).*away +removed: Sam/s);
});
