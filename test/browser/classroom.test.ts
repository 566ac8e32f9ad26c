import { expect } from 'vitest';
import { until } from '../room/party.ts';
import { join, LAPTOP, open, test } from './browser.ts';
import { roomHere } from './host.ts';

const WORDS = 'otter\tIt swims\nheron\tIt wades';
const cardsOf = (player) => player.page.locator('.cards li').allInnerTexts();

test('a held name is allowed, a removed guest asks to come back, and a seat moves to another phone', async () => {
  const room = await roomHere({ words: WORDS });
  const randy = await join(room.address, 'Randy');
  await randy.sees('You play as Guest 1 until the host allows');
  const seat = room.named('Guest 1');
  room.host.room.rename(seat, 'Randy');
  await randy.sees('You are in, Randy!');
  const ana = await room.join('Ana');
  await randy.sees('2 players');
  ana.guest.leave();
  await randy.sees('1 player ·');
  await randy.sees('Ana is away.');

  room.host.room.remove(seat);
  await randy.tap('Ask to come back');
  await until(() => room.host.state().room.removed[0].isAsking);
  room.host.room.openSeat(seat);
  await randy.waits(2000);
  await randy.sees('You are in, Randy!');

  room.host.room.start();
  await randy.spell('T');
  await randy.sees('T is there');
  room.host.room.openSeat(seat);
  const other = await open(room.address);
  await other.enter('Randy');
  await other.seesBoard('blank, T, T, 2 blanks');
  await randy.sees('You joined this room from somewhere else');
});

test('the cards and the news tell who is idle, played by a bot, away or removed', async () => {
  const room = await roomHere({
    game: 'wheel',
    phrases: 'Quick brown vixen',
    adviser: { botMove: () => new Promise(() => {}) },
  });
  const first = await join(room.address, 'Alexandra Richardson');
  const [rob, sam] = [await room.join('Alexandra Robertson'), await room.join('Sam')];
  room.host.room.start();
  await first.button('Spin').waitFor();
  expect((await cardsOf(first)).join()).toMatch(/Ale…Richardson\s+\(you\).*Ale…Robertson/s);

  room.clock.jump(101_000);
  await first.sees(/Alexandra Richardson, move within \d+ seconds/);
  await first.waits(7000);
  expect(await first.page.locator('.news').textContent()).toContain('move within');
  room.clock.jump(20_000);
  await first.sees('A bot is playing for Alexandra Richardson.');
  rob.guest.leave();
  await first.sees('Alexandra Robertson is away.');
  room.host.room.remove(room.named('Sam'));
  await first.sees('Sam was removed.');
  await first.sees('Turbo (bot)');
  expect((await cardsOf(first)).join()).toMatch(/bot playing.*away.*Turbo \(bot\).*removed: Sam/s);
  expect([sam.problem(), await first.overflows(), await first.smallestText()]).toEqual(['removed', false, 12]);
});

test('a latecomer waits for the next word, and a lost signal forfeits nothing while the clock runs', async () => {
  const room = await roomHere({ words: WORDS });
  const [ana] = await room.startWith('Ana');
  const rui = await join(room.address, 'Rui');
  await rui.sees('This word has begun, so you play from the next one.');
  expect(await rui.offered()).toEqual([]);
  await ana.guess('otter');
  room.host.room.game.skip();
  await rui.sees('Clue: It wades');
  await ana.guess('heron');
  await rui.page.goto('about:blank');
  await until(() => !room.host.state().room.guests[1].isPresent);
  room.clock.jump(30_000);
  await rui.page.goto(room.address);
  await rui.spell('HERON');
  await rui.seesPodium('Ana wins with');
  expect(room.screen().racers[1]).toMatchObject({ name: 'Rui', status: 'won' });
});

test('a gentle race tells a child of the class, and names three', async () => {
  const room = await roomHere({ words: 'otter\tIt swims', kids: true, limit: 0 });
  const kim = await join(room.address, 'Kim');
  const others = await room.startWith('Ana', 'Bo', 'Cy', 'Di');
  await kim.sees('Clue: It swims');
  for (const guest of others.slice(0, 2)) await guest.guess('otter');
  await kim.spell('Z');
  await kim.sees('Good try!');
  await kim.sees('Together you have found 40% of the letters.');
  for (const guest of others.slice(2)) await guest.guess('otter');
  await kim.seesPodium('Ana wins with');
  expect(await kim.page.locator('.ranking bdi').allTextContents()).toEqual(['Ana', 'Bo', 'Cy']);
  expect(await kim.page.locator('#app').innerText()).not.toMatch(/Kim|Di\b|number/);
});

test('a line that drops during Join leaves the guest their own name', async () => {
  const room = await roomHere({ words: WORDS });
  const ana = await open('about:blank');
  let welcomes = 0;
  await ana.page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    let isCut = false;
    server.onMessage((message) => {
      isCut ||= message.includes('"welcome"') && welcomes++ === 0;
      if (isCut) void Promise.all([socket.close(), server.close()]);
      else socket.send(message);
    });
  });
  await ana.page.goto(room.address);
  await ana.enter('Ana');
  await ana.tap('Try again');
  await ana.sees('You are in, Ana!');
  expect(room.host.room.roster.guests).toHaveLength(1);
});

test('the loser of a close buzz sees that the tap was sent, and then the news', async () => {
  const room = await roomHere({ game: 'wheel', rules: 'primetime', phrases: 'Several long words to turn\nOdd cab' });
  const ana = await open('about:blank', LAPTOP);
  const rui = await room.join('Rui');
  let letGo = () => {};
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  await ana.page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(
      (message) => void (message.includes('"buzz"') ? held : Promise.resolve()).then(() => server.send(message)),
    );
  });
  await ana.page.goto(room.address);
  await ana.enter('Ana');
  await ana.sees('You are in');
  await room.startWith('Sam');
  expect(
    await ana
      .button('Buzz')
      .locator('.shortcut')
      .evaluate((key) => getComputedStyle(key, '::after').content + getComputedStyle(key, '::before').content),
  ).toContain('space');
  await ana.tap('Buzz');
  await ana.page.locator('button[aria-busy=true]').waitFor();
  await rui.send({ type: 'buzz' });
  letGo();
  await ana.sees('not your turn');
  await ana.sees('Rui buzzes!');
  await rui.send({ type: 'solve', text: 'no' });
  await ana.sees('Rui is out of this toss-up.');
  expect(await ana.page.locator('#notes').innerText()).not.toContain('not your turn');
});

test('a phone that slept through the start gets a seat, and its extra taps on Buzz type nothing', async () => {
  const room = await roomHere({ game: 'wheel', rules: 'primetime', phrases: 'Several long words to turn\nOdd cab' });
  const ana = await join(room.address, 'Ana');
  await ana.page.goto('about:blank');
  await until(() => room.host.state().room.guests[0]?.isPresent === false);
  await room.startWith('Rui', 'Sam', 'Eva');
  await ana.page.goto(room.address);
  await ana.sees(/Ana ?\(you\)/);
  await ana.page.clock.pauseAt((await ana.page.evaluate(() => Date.now())) + 1000);
  await ana.button('Buzz').dispatchEvent('click');
  await ana.spell('AB');
  await ana.waits(800);
  await ana.spell('C');
  expect(await ana.page.getByRole('textbox').inputValue()).toBe('c');
});
