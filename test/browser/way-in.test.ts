import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { expect } from 'vitest';
import { IS_NEW_ENOUGH } from '../../scripts/build/pages.ts';
import { text } from '../../src/text/catalogues/en/page.ts';
import { findProgram, join, open, playerAt, test } from './browser.ts';
import { freePort, host, listening, proxy } from './host.ts';

const WORDS = ['otter;;'];

test('the root asks for the code, and a wrong code or a taken name is asked for again', async () => {
  const room = await host(WORDS);
  await join(`${room.address}).`, 'Ana');
  const rui = await open(`http://room.test:${room.port}/`);
  await rui.sees('Room code');
  await rui.enter('aaaaaa');
  await rui.sees('The room code is wrong.');
  expect(await rui.page.getByRole('textbox').inputValue()).toBe('AAAAAA');
  await rui.enter(room.code.toLowerCase());
  await rui.sees('Your name');
  await rui.enter('ana');
  await rui.sees('Somebody in the room has that name.');
  await rui.enter('R'.repeat(31));
  await rui.sees('That name is too long.');
  await rui.enter('Rui');
  await rui.sees('You are in, Rui!');
  expect(rui.page.url()).toBe(room.address);
});

test('a guest is told of a lock, a second tab, a removal and the closing', async () => {
  const room = await host(WORDS);
  const ana = await join(room.address, 'Ana');
  room.say('/lock');
  await room.shown('The room is locked');
  const rui = await open(room.address);
  await rui.sees('The room is locked');

  const otherTab = playerAt(await ana.page.context().newPage());
  await otherTab.page.goto(room.address);
  await otherTab.sees('You are in, Ana!');
  await ana.tap('Play here');
  await otherTab.sees('You joined this room from somewhere else');

  room.say('/unlock');
  await room.shown('open again');
  await rui.tap('Try again');
  await rui.enter('Rui');
  await ana.sees('2 players');
  room.say('/remove Rui');
  await rui.sees('The host removed you from the room.');
  await rui.page.reload();
  await rui.sees('The host removed you from the room.');
  room.say('/quit');
  await ana.sees('The host closed the room.');
  await room.exited;
  await ana.tap('Try again');
  await ana.sees('The room does not answer');
});

test('a browser that is too old is told so, and one that only lacks the newest built-ins plays', async () => {
  const room = await host(['สวัสดี;;'], '--lang', 'th');
  const page = await (await fetch(room.direct)).text();
  const old = await open('about:blank');
  await old.page.setContent(page.replaceAll(IS_NEW_ENOUGH, '(not-yet:1)'));
  expect(await old.page.locator('body').innerText()).toMatch(/^This browser is too old[^\n]*$/);

  const ana = await open('about:blank');
  await ana.page.addInitScript(() => {
    for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
      delete Array.prototype[name];
    delete Object.hasOwn;
    delete String.prototype.at;
    delete Intl.Segmenter;
    delete HTMLElement.prototype.inert;
  });
  await ana.page.goto(room.address);
  await ana.enter('Ana');
  await room.shown('Ana joined.');
  room.say('/start');
  await ana.tap(text.hangman.promptWord);
  await ana.enter('สวัสดี');
  await ana.sees('You are number 1 of 1');
  expect(await ana.page.locator('body').innerText()).not.toContain('too old');
});

test('a browser that blocks storage still plays', async () => {
  const room = await host(WORDS);
  const ana = await open('about:blank');
  await ana.page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('blocked');
      },
    });
  });
  await ana.page.goto(room.address);
  await ana.enter('Ana');
  await room.shown('Ana joined.');
  room.say('/start');
  await ana.spell('OTER');
  await ana.seesPodium('Ana wins with');
});

test("another site can neither open the room's socket nor frame its page, and the page loads nothing else", async () => {
  const room = await host(WORDS);
  const site = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<p>Elsewhere'),
  );
  const stranger = await open(`http://other.test:${await listening(site)}/`);
  const dial = (url) =>
    new Promise((done) =>
      Object.assign(new WebSocket(url), { onopen: () => done('open'), onclose: () => done('refused') }),
    );
  const socketUrl = `ws://room.test:${room.port}/socket`;
  expect(await stranger.page.evaluate(dial, socketUrl)).toBe('refused');

  const ana = await open('about:blank');
  const requests = [];
  ana.page.on('request', (request) => requests.push(request.url()));
  await ana.page.goto(room.address);
  await ana.sees('Your name');
  expect(await ana.page.evaluate(dial, socketUrl)).toBe('open');
  expect([...new Set(requests)]).toEqual([room.address]);

  // A page of its own, since this refusal is a matter of security policy that the others must never meet.
  const framing = await stranger.page.context().browser().newPage();
  await framing.goto(stranger.page.url());
  const refusal = framing.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await framing.setContent(`<iframe src="${room.address}"></iframe>`);
  await refusal;
  expect(await framing.frames()[1].locator('#app').count()).toBe(0);
  await framing.close();
});

test('the page works through a tunnel with https and a path of its own', async ({ skip }) => {
  const openssl = findProgram(['openssl']);
  if (!openssl && !process.env.HANGWHEEL_TEST_BROWSER) skip('there is no openssl to make a certificate');
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=tunnel.test -keyout -'.split(' ');
  const pem = execFileSync(openssl, request, { stdio: 'pipe' });
  const link = await proxy({
    tls: { key: pem, cert: pem },
    rewrite: (data) =>
      data
        .replace(/^(GET|HEAD) \/(my\/games\/?)?/, (_, method, path) => `${path ? method : 'PUT'} /`)
        .replace(/^Host: .*/m, 'Host: localhost'),
  });
  const base = `https://tunnel.test:${link.port}/my/games`;
  link.target = await freePort();
  const room = await host(WORDS, '--url', base, '--port', String(link.target));
  const ana = await open(base, { ignoreHTTPSErrors: true });
  await ana.enter(room.code);
  await ana.sees('Your name');
  await ana.enter('Ana');
  await room.shown('Ana joined.');
  expect(ana.page.url()).toBe(room.address);
  room.say('/start');
  await ana.spell('OTER');
  await ana.seesPodium('Ana wins with');
});
