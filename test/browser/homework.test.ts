import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { run } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';
import { LAPTOP, open, test } from './browser.ts';

const CLUE = `</script><img src=x onerror=alert(1)> $& "'`;
const WORD = '<u>owl';
const NAME = '=1+1 <i>Bo';

function pageOf(entries, ...flags) {
  const list = scratchFile(JSON.stringify(entries.map(([word, clue]) => ({ word, clue }))), "$& week's.json");
  const file = join(dirname(list), 'homework.html');
  expect(run(['quiz', list, '--format', 'json', '--page', file, ...flags])).toMatchObject({ status: 0 });
  return { address: pathToFileURL(file).href, source: readFileSync(file, 'utf8') };
}

async function handIn({ page, tap }, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap('Save to hand in')]);
  await download.saveAs(path);
}

test('a week: the page is played offline by two children, handed in twice, and summed up', async () => {
  const { address, source } = pageOf(
    [
      ['zebra', CLUE],
      [WORD, 'a night bird'],
    ],
    '--mistakes',
    '0',
  );
  expect([/zebra|night bird/.test(source), gzipSync(source).length < 150_000]).toEqual([false, true]);
  const pupil = await open(address, { offline: true });
  const { page, tap, enter, sees } = pupil;
  expect(await page.title()).toBe("$& week's");
  await enter(NAME);
  await sees(CLUE);
  await tap('Z', `Not ${NAME}?`);
  await enter('Ana');
  await pupil.seesBoard(/^blank|5 blanks/);
  await tap(`Not Ana?`);
  await enter(NAME.toUpperCase());
  await page.reload();
  await pupil.seesBoard(/Z/);
  expect(await pupil.overflows()).toBe(false);
  await tap('Whole word');
  await enter('zebro');
  await tap('Next word', 'U', 'O', 'W', 'L', 'Summary');
  await sees('1 of 2 right.');
  await sees(WORD);
  expect([await page.locator('main img, main i:not(.confetti i), main u').count(), await pupil.overflows()]).toEqual([
    0,
    false,
  ]);

  const folder = scratchFolder();
  await handIn(pupil, join(folder, 'first.csv'));
  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await tap('Missed words again', 'Z', 'E');
  await page.reload();
  await tap('B', 'R', 'A', 'Summary');
  await sees('1 of 1 right.');
  await handIn(pupil, join(folder, 'second.csv'));
  await tap('Copy');
  expect(await page.getByRole('textbox').inputValue()).toContain(`'${NAME}`);
  const { pupils, words } = JSON.parse(run(['stats', folder, '--json']).stdout);
  expect(pupils).toMatchObject([{ name: NAME, played: 2, won: 1, lists: [{ list: "$& week's" }] }]);
  expect(words).toMatchObject([{ word: 'zebra', misspellings: [{ text: 'zebro', count: 1 }] }, { word: WORD }]);
});

test("a spelling test in the list's language is said by a local voice alone, or else shown and covered", async () => {
  const { address } = pageOf([['pöllö', '']], '--spell', '--kids', '--lang', 'fi');
  const { page, enter, sees, seesBoard, button, tap } = await open(address, LAPTOP);
  const withVoice = async (voice) => {
    await page.addInitScript((only) => {
      const speech = { getVoices: () => [only], cancel() {}, speak: ({ text }) => (document.title = text) };
      Object.defineProperty(window, 'speechSynthesis', { value: speech, configurable: true });
      Object.assign(window, {
        SpeechSynthesisUtterance: function (text) {
          this.text = text;
        },
      });
    }, voice);
    await page.reload();
  };
  await enter('Aino');
  await withVoice({ lang: 'fi-FI', localService: false });
  await seesBoard(/pöllö/i);
  expect(await page.locator('#notes').innerText()).not.toContain('Enter');
  expect(await page.locator('.card button').count()).toBe(0);
  await page.keyboard.press('Enter');
  await page.getByRole('textbox').waitFor();
  expect(await page.locator('main').innerHTML()).not.toMatch(/pöllö/i);

  await withVoice({ lang: 'fi_FI', localService: true });
  await page.locator('.card button').click();
  expect(await page.title()).toBe('pöllö');
  expect(await page.locator('main').innerHTML()).not.toMatch(/pöllö/i);
  await enter('pölö');
  await page.locator('.board .unfound').waitFor();
  await enter('pöllö');
  await tap('Yhteenveto');
  await sees('"pölö"');
  expect(await button('Tallenna opettajalle').isVisible()).toBe(true);
});

test('a shuffled page has an order for each pupil, which a reload keeps', async () => {
  const { address } = pageOf(
    [...'abcdefghijkl'].map((letter) => [`${letter}oo`, `clue ${letter}`]),
    '--shuffle',
  );
  const { page, enter, tap } = await open(address);
  const clues = new Set();
  for (const name of ['Ana', 'Bo', 'Cy']) {
    await enter(name);
    const clue = await page.locator('.notes bdi').textContent();
    await page.reload();
    expect(await page.locator('.notes bdi').textContent()).toBe(clue);
    clues.add(clue);
    await tap(`Not ${name}?`);
  }
  expect(clues.size).toBeGreaterThan(1);
});
