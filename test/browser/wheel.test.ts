import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { PROTOCOL, parseAddress } from '../../src/room/protocol.ts';
import { join, LAPTOP, test } from './browser.ts';
import { host } from './host.ts';

// biome-ignore format: one line reads better
const PHRASES = ['Big bob', 'Odd cab', 'Tall tale', 'Hot pot', 'Red hen', 'Fat cat', 'Wet dog', 'Shy fox', 'Mad cow'];
const ROWS = PHRASES.map((phrase, i) => `${phrase};Clue ${i};Kind ${i}`);
// With this seed the first three spins land on points.
const wheelRoom = (rows, ...flags) => host(rows, '--game', 'wheel', '--seed', '1', ...flags);

async function solve(player, phrase) {
  await player.tap('Solve');
  await player.enter(phrase);
}

/** A guest with no page, who only takes a seat. */
async function sitter(room, name) {
  const { socketUrl, code } = parseAddress(room.direct);
  const socket = new WebSocket(socketUrl);
  onTestFinished(() => socket.terminate());
  socket
    .on('error', () => {})
    .on('open', () => socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL, code, name })));
  await room.shown(`${name} joined.`);
}

test('classic: the wheel stops on what was spun, and marks are called too', async () => {
  const room = await wheelRoom(['Hi!;;']);
  const ana = await join(room.address, 'Ana', { reducedMotion: 'no-preference' });
  room.say('/start');
  await ana.sees('Turbo (bot)');
  expect(await ana.offered()).toEqual(['Spin']);
  await ana.button('Spin').dblclick();
  await ana.page.waitForFunction(() => document.querySelector('.wheel svg').getAnimations().length > 0);
  const spun = await (
    await ana.page.waitForFunction(() => /Ana spins: ([\d,]+)/.exec(document.body.textContent)?.[1])
  ).jsonValue();
  await ana.button('H').waitFor();
  const underPointer = await ana.page.evaluate(() => {
    const wedges = [...document.querySelectorAll('[data-wedge]')];
    const turn = Number.parseFloat(document.querySelector('.wheel svg').style.transform.replace('rotate(', ''));
    return wedges.find((_, i) => (turn + (360 * i) / wedges.length) % 360 === 0).dataset.wedge;
  });
  expect(underPointer).toBe(spun.replace(',', ''));
  await ana.page.emulateMedia({ reducedMotion: 'reduce' });
  await ana.tap('H', 'Spin');
  await ana.button('I').waitFor();
  expect(await ana.button('H').isDisabled()).toBe(true);
  await ana.tap('I', 'Spin', 'Digits and marks');
  expect(await ana.overflows()).toBe(false);
  await ana.tap('!');
  await ana.sees(/Ana wins with [\d,]+ points!/);
});

test('once the board shows a move, the next is taken, though the answer to the first is late', async () => {
  const room = await wheelRoom(['Hi!;;']);
  const ana = await join(room.address, 'Ana');
  await ana.page.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((message) => message.includes('"type":"answer"') || socket.send(message)),
  );
  await ana.page.reload();
  await ana.sees('You are in, Ana!');
  room.say('/start');
  await ana.tap('Spin', 'H');
  await ana.seesBoard('H, 2 blanks');
});

test('show: a call, a vowel, a reload, a held solve and the bonus round, with a latecomer watching', async () => {
  const room = await wheelRoom(ROWS, '--rules', 'show', '--rounds', '1');
  const [ana, rui] = [await join(room.address, 'Ana'), await join(room.address, 'Rui', LAPTOP)];
  room.say('/start');
  await rui.sees('Ana is playing');
  expect([await ana.offered(), await rui.offered()]).toEqual([['Spin', 'Solve', 'Clue'], []]);
  const eva = await join(room.address, 'Eva');
  await eva.sees('so you watch.');

  await ana.tap('Spin');
  await ana.button('B').waitFor();
  expect(await ana.offered()).toEqual([...'BCDFGHJKLMNPQRSTVWXYZ', 'Clue']);
  await ana.tap('B', /Buy a vowel/);
  expect(await ana.offered()).toEqual([...'AEIOU', 'Back']);
  await ana.tap('I');
  await eva.seesBoard('B, I, blank');
  await ana.page.reload();
  await ana.tap('Clue');
  await rui.sees('Clue: Clue 0');
  // Taps just after the clue are taken for extra ones.
  await ana.waits(800);
  await solve(ana, 'big bobby');
  await ana.sees('That is 8 letters, but the answer has 6.');
  expect(await ana.overflows()).toBe(false);
  await ana.enter('big bib');

  await rui.button('Spin').waitFor();
  await rui.page.keyboard.press('s');
  await rui.enter('go');
  await eva.sees('Rui solves "Big bob" and banks 1,000.');
  await rui.button('C').waitFor();
  for (const key of 'cdma') {
    await rui.page.keyboard.press(key);
    if (key !== 'a') await rui.sees(`Rui picks ${key.toUpperCase()}.`);
  }
  await rui.sees('3 tries left.');
  await rui.enter('odd cab');
  await eva.sees('Rui wins with 6,000 points!');
  expect(await eva.offered()).toEqual([]);
});

test('primetime on the clock: buzzers, a lock-out, the final spin and the envelope', async () => {
  const room = await wheelRoom(
    ['Several long words to turn slowly;;Kind', ...ROWS],
    '--rules',
    'primetime',
    '--rounds',
    '1',
  );
  const [ana, rui] = [await join(room.address, 'Ana'), await join(room.address, 'Rui', LAPTOP)];
  await sitter(room, 'Eva');
  room.say('/start');
  await ana.button('Buzz').tap();
  await rui.sees('Ana buzzes!');
  expect(await rui.offered()).toEqual([]);
  await ana.page.getByRole('timer').waitFor();
  await ana.waits(800);
  await ana.tap('Give up');
  await ana.waits(800);
  await ana.tap('Really give up?');
  await ana.sees('You are out of this toss-up: you gave up.');
  await rui.sees('locked out');
  expect(await ana.offered()).toEqual([]);
  await rui.button('Buzz').waitFor();
  await rui.page.keyboard.press('Space');
  await rui.enter('several long words to turn slowly');

  await rui.tap('Spin', 'O');
  await rui.button('Pass').waitFor();
  await rui.enter('big bob');
  await rui.button('Kind 2').waitFor();
  expect(await rui.offered()).toEqual(['Kind 1', 'Kind 2', 'Kind 3']);
  await rui.tap('Kind 3', 'B', 'C', 'D', 'I');
  await rui.enter('hut put');
  await ana.sees('Rui tries "hut put": wrong.');
  await rui.enter('hot pot');
  await ana.sees(/Rui wins with [\d,]+ points!/);
});

test('primetime without clocks: toss-ups by turns, and the mystery wedge', async () => {
  const room = await wheelRoom(ROWS, '--rules', 'primetime', '--rounds', '2', '--no-timer', '--seed', '8');
  const ana = await join(room.address, 'Ana');
  room.say('/start');
  await ana.button('Pass').waitFor();
  await ana.enter('big bob');
  await ana.tap('Spin', 'D');
  await ana.button(/Flip it/).waitFor();
  expect(await ana.offered()).toEqual(['Keep 2,000', 'Flip it 10,000 or Bankrupt', 'Clue']);
  await ana.tap(/Keep/);
  await ana.sees('Ana keeps 2,000.');
});

test("a team's members take its turns in rotation", async () => {
  const room = await wheelRoom(ROWS, '--rules', 'show');
  const ana = await join(room.address, 'Ana');
  for (const name of ['Bo', 'Cy']) await sitter(room, name);
  const rui = await join(room.address, 'Rui');
  for (const name of ['Di', 'Ed', 'Flo']) await sitter(room, name);
  room.say('/start');
  await ana.sees(/Team 1 ?\(you\)/);
  await ana.sees('Bo, Di');
  expect([await ana.overflows(), await ana.smallestText()]).toEqual([false, 12]);
  await rui.sees('Ana is playing');
  expect(await rui.offered()).toEqual([]);
  await ana.page.reload();
  await solve(ana, 'bad bob');
  await ana.sees('Team 1: Rui takes the next turn.');
  await rui.sees('Team 1: you take the next turn.');
  room.say('/skip\n/skip');
  await rui.sees('Rui, your move');
  expect(await ana.offered()).toEqual([]);
});
