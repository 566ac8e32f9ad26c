import { expect } from 'vitest';
import { join, LAPTOP, test } from './browser.ts';
import { host, proxy, roomHere, running } from './host.ts';

const WORDS = ['otter;It floats on its back;Animals', 'ice cream;;Food'];
const rowsOf = (player) => player.page.getByRole('listitem').allTextContents();

test('a phone and a laptop race to the podium over plain HTTP, and play again', async () => {
  const room = await host(WORDS);
  const markup = '<img src=x onerror=alert(1)>';
  const [ana, rui] = [await join(room.address, 'Ana'), await join(room.address, markup, LAPTOP)];
  expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
  await ana.sees(markup);
  room.say('/start');

  await ana.tap('T', 'Z');
  await ana.sees('Clue: It floats on its back');
  await ana.seesBoard('five letters: blank, T, T, 2 blanks');
  await ana.sees('6 lives');
  expect(await ana.offered()).toEqual([...'ABCDEFGHIJKLMNOPQRSUVWXY', 'Whole word']);
  expect(await ana.page.getByRole('timer').textContent()).toMatch(/^[01]:\d\d$/);
  const key = await ana.button('A').boundingBox();
  expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
  expect([await ana.overflows(), await rui.overflows()]).toEqual([false, false]);

  await rui.page.keyboard.type('oter');
  await rui.sees('1 of 2 done');
  await ana.tap('Whole word', 'O', 'E', 'R', 'Send');
  await ana.sees('You are number 2 of 2');
  expect(await rowsOf(ana)).toEqual([`1${markup}+799799`, '2Ana(you)+650650']);

  room.say('/skip');
  await rui.sees('Word 2 of 2');
  await rui.page.keyboard.type('bdfghjk');
  await rui.sees('Out of lives');
  expect(await rui.page.content()).not.toMatch(/ice cream/i);
  await ana.tap('Whole word');
  await ana.enter('Ice cream');
  await rui.seesPodium(/Ana wins with/);
  await rui.sees('The answer was "ice cream".');
  expect(await rui.page.locator('img').count()).toBe(0);

  room.say('/start');
  await ana.sees('Word 1 of 2');
  await ana.sees('7 lives');
});

test('no slip costs a life', async () => {
  const room = await host(WORDS, '--time', '0');
  const ana = await join(room.address, 'Ana', LAPTOP);
  const { keyboard } = ana.page;
  room.say('/start');
  await ana.button('Z').waitFor();

  // Both taps come before the host has answered the first.
  await ana.button('Z').evaluate((key) => [key.click(), key.click()]);
  await ana.sees('No Z.');
  await keyboard.press('z');
  await ana.sees('Z was already guessed. No harm done.');
  await keyboard.press('7');
  await ana.sees('Only letters count.');
  await ana.page.dispatchEvent('body', 'keydown', { key: 'ф' });
  await ana.sees('check your keyboard layout');

  await keyboard.press('Enter');
  await ana.enter('qq');
  await ana.sees('3 blanks are still empty.');
  await ana.page.getByRole('textbox').fill('otters');
  await ana.page.locator('form').evaluate(async (form) => {
    form.requestSubmit();
    await Promise.resolve();
    form.requestSubmit();
  });
  await ana.sees('That is 6 letters, but the answer has 5.');
  await ana.waits(800);
  await ana.sees('Mistakes 1');
  await ana.tap('Send anyway');
  await ana.sees('It is not "otters".');
  await ana.sees('Mistakes 2');
});

test('a reload, a lost answer, a dead network and kill -9 of the host lose no move and repeat none', async () => {
  const room = await host(WORDS.slice(0, 1), '--time', '0');
  const link = await proxy({ target: room.port });
  const ana = await join(`http://room.test:${link.port}/${room.code}`, 'Ana');
  room.say('/start');
  await ana.tap('T');
  await ana.sees('T is there twice');
  await ana.page.reload();
  await ana.seesBoard('blank, T, T, 2 blanks');

  const answered = new Promise((done) => {
    link.intercept = (data) => data.includes('"answer","id"') && done();
  });
  await ana.tap('Z');
  await answered;
  link.isDown = true;
  link.cut();
  await ana.sees('Reconnecting');
  await ana.tap('O');
  link.isDown = false;
  await ana.seesBoard('O, T, T, 2 blanks');
  await ana.sees('Mistakes 1');

  room.child.kill('SIGKILL');
  await ana.sees('Reconnecting');
  await ana.tap('E');
  running(['resume', '--plain'], room.home);
  await ana.seesBoard('O, T, T, E, blank');
  await ana.tap('R');
  await ana.seesPodium(/Ana wins with/);
  expect(await rowsOf(ana)).toEqual(['1Ana(you)+699699']);
});

test('a pause hides the board, takes no guess and keeps the focus, and a reload keeps the draft', async () => {
  const room = await host(WORDS, '--time', '0');
  const ana = await join(room.address, 'Ana', LAPTOP);
  room.say('/start');
  await ana.button('Z').waitFor();
  room.say('/pause');
  await ana.sees('The host has paused the game.');
  await ana.page.keyboard.press('z');
  const curtain = await ana.page.locator('.curtain').evaluate((cover) => getComputedStyle(cover).backgroundColor);
  expect(curtain).toMatch(/^rgb\(/);
  room.say('/pause');
  await ana.tap('Whole word');
  await ana.page.keyboard.type('ot');
  room.say('/pause');
  await ana.sees('The host has paused the game.');
  await ana.page.keyboard.type('xx');
  room.say('/pause');
  await ana.button('Back').waitFor();
  await ana.page.keyboard.type('t');
  expect(await ana.page.locator('input:focus').inputValue()).toBe('ott');
  await ana.page.reload();
  expect(await ana.page.getByRole('textbox').inputValue()).toBe('ott');
  await ana.sees('Mistakes 0');
});

test('the clock ends a word, and a skip of the last one is not called time up', async () => {
  const room = await roomHere({ words: 'otter\n나무' });
  const ana = await join(room.address, 'Ana');
  room.host.room.start();
  await ana.sees('Word 1 of 2');
  room.clock.jump(90_000);
  await ana.sees('Time is up');
  await ana.seesBoard('otter');
  room.host.room.game.skip();
  await ana.sees('Word 2 of 2');
  room.host.room.game.skip();
  await ana.sees('The host skipped this word.');
  expect(await ana.page.locator('.verdict b').textContent()).toBe('나무 ');
  await ana.seesPodium('Nobody scored');
  expect(await ana.page.locator('.confetti, .podium div').count()).toBe(0);
});

test('a Hebrew board and its keys run from the right', async () => {
  const room = await host(['שלום;ברכה!;', 'כלב;;'], '--lang', 'he');
  const ana = await join(room.address, 'אנה');
  room.say('/start');
  await ana.tap('ש', 'מ');
  await ana.seesBoard('ש, 2 blanks, ם');
  expect(await ana.page.locator('.board span').allTextContents()).toEqual(['ם', '', '', 'ש']);
  const [first, second] = [await ana.button('א').boundingBox(), await ana.button('ב').boundingBox()];
  expect(first.x).toBeGreaterThan(second.x);
  expect(await ana.page.locator('.notes bdi[dir=rtl]').textContent()).toBe('ברכה!');
});

test('every key is in sight at any width of phone, upright or on its side', async () => {
  const room = await host(['الصبر;;', 'كتاب;;'], '--time', '0');
  const ana = await join(room.address, 'Ana');
  room.say('/start');
  await ana.button('ي').waitFor();
  for (const [width, height] of [
    [320, 520],
    [360, 560],
    [360, 640],
    [375, 667],
    [393, 730],
    [412, 780],
    [640, 360],
  ]) {
    await ana.page.setViewportSize({ width, height });
    await expect.poll(ana.overflows, { message: `${width}x${height}`, timeout: 5000 }).toBe(false);
  }
});

test.for([
  ['kana', ['さくら', 'ねこ'], ['さ', 'く', 'ら']],
  ['Thai', ['แมว', 'ปลา'], ['แ', 'ม', 'ว']],
  ['Korean', ['나무', '바다'], ['ㄴ', 'ㅏ', 'ㅁ', 'ㅜ']],
  ['a long phrase', ['Donaudampfschifffahrtsgesellschaft mit Sitz an der Donau', 'Öl'], [...'DONAUMPFSCHIRTGELZ']],
])('%s fits a small phone, and is won with the buttons', async ([, words, keys]) => {
  const room = await host(
    words.map((word) => `${word};;`),
    '--rounds=1',
  );
  const ana = await join(room.address, 'Ana');
  room.say('/start');
  await ana.tap(keys[0]);
  expect(await ana.overflows()).toBe(false);
  expect(await ana.smallestText()).toBeGreaterThanOrEqual(12);
  await ana.spell(keys.slice(1));
  await ana.seesPodium(/Ana wins with/);
});

test('a script with too many signs for buttons is typed', async () => {
  const many = Array.from({ length: 60 }, (_, i) => `${String.fromCodePoint(0x4e10 + i, 0x4f10 + i)};;`);
  const room = await host(['你好吗;;', ...many], '--rounds', '1');
  const ana = await join(room.address, 'Ana');
  room.say('/start');
  await ana.sees('Word 1 of 1');
  await ana.enter('好');
  await ana.seesBoard('blank, 好, blank');
  await ana.enter('你好吗');
  await ana.seesPodium(/Ana wins with/);
});

test.for([
  ['fi', 'Olet mukana, Ana!', 'Ä', /Ana voitt/],
  ['es', '¡Ya estás dentro, Ana!', 'A', /[Gg]ana.*punt/],
  ['pt', 'À espera que o anfitrião comece', 'A', /Ana (vence|ganh)/],
  ['pt-BR', 'Esperando o anfitrião começar', 'A', /Ana (vence|ganh)/],
])('a room in %s has its page in that language', async ([lang, lobby, key, ending]) => {
  const room = await host(['sää;;'], '--lang', lang);
  const ana = await join(room.address, 'Ana');
  await ana.sees(lobby);
  expect(await ana.page.locator('html').getAttribute('lang')).toBe(lang);
  room.say('/start');
  await ana.spell(['Z', key, 'S']);
  await ana.seesPodium(ending);
});
