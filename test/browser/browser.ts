import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, test as anyTest, expect, onTestFinished } from 'vitest';

/** Naming a browser makes these tests fail without it, where they would otherwise be skipped. */
const WANTED = process.env.HANGWHEEL_TEST_BROWSER;
const NAMES = WANTED ? [WANTED] : ['chromium', 'chromium-browser', 'google-chrome'];

export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

const executablePath = findProgram(NAMES);
if (!executablePath && WANTED) throw new Error(`HANGWHEEL_TEST_BROWSER is ${WANTED}, and there is no such program.`);
if (!executablePath)
  process.stderr.write(
    "Skipping tests of the room's page: no Chromium is on the PATH. Install it, or set HANGWHEEL_TEST_BROWSER.\n",
  );

export const test = anyTest.skipIf(!executablePath);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

function browser() {
  // Unlike 127.0.0.1, room.test is no secure context, just as a host on a home network is none.
  const args = [
    '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND',
    '--no-proxy-server',
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  launched ??= chromium.launch({ executablePath, args });
  return launched;
}

/** A browser of its own at an address. Its test fails if the page throws, or breaks its own security policy. */
export async function open(address, options = {}) {
  const context = await (await browser()).newContext({ ...PHONE, reducedMotion: 'reduce', ...options });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await context.clock.install();
  const page = await context.newPage();
  await page.goto(address);
  return playerAt(page);
}

/** Finds everything as a screen reader would: by its role and name. */
export function playerAt(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    page,
    button,
    sees: (text) => page.getByText(text).first().waitFor(),
    /** Moves the page's clock on, as past the moment in which extra taps are dropped. */
    waits: (ms) => page.clock.fastForward(ms),
    /** Goes on from a race's last answer. */
    async seesPodium(text) {
      await page.locator('.waiting, .results').waitFor();
      for (let second = 0; second < 30 && !(await page.locator('.ceremony').count()); second += 2)
        await page.clock.fastForward(2000);
      await page.getByText(text).first().waitFor();
    },
    /** Presses many drawn keys in one go. */
    async spell(keys) {
      await page.locator('.keyboard').evaluate(
        (keyboard, labels) => {
          for (const label of labels)
            [...keyboard.querySelectorAll('button')].find((key) => key.textContent === label).click();
        },
        [...keys],
      );
    },
    /** In pixels. The wheel's and the pictures' own lettering scales with them. */
    smallestText: () =>
      page.evaluate(() => {
        const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const parts = [...document.querySelectorAll('#app :not(svg *)')].filter(hasText);
        return Math.min(...parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
      }),
    seesBoard: (spoken) => page.getByRole('img', { name: spoken }).waitFor(),
    async tap(...names) {
      for (const name of names) await button(name).click();
    },
    async enter(text) {
      await page.getByRole('textbox').fill(text);
      await page.getByRole('textbox').press('Enter');
    },
    /** The buttons that can be pressed. */
    offered: () => page.getByRole('button', { disabled: false }).allTextContents(),
    /** Whether the page scrolls, or any tile or button is out of sight. */
    overflows: () =>
      page.evaluate(() => {
        const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
        const isOutside = ({ left, top, right, bottom }) =>
          left < 0 || top < 0 || right > clientWidth + 1 || bottom > clientHeight + 1;
        const parts = [...document.querySelectorAll('button, .board span')];
        return (
          scrollWidth > clientWidth ||
          scrollHeight > clientHeight ||
          parts.some((part) => isOutside(part.getBoundingClientRect())) ||
          [...document.querySelectorAll('.keyboard')].some((keys) => keys.scrollHeight > keys.clientHeight)
        );
      }),
  };
}

/** Opens the page, gives a name, and waits to be let in. */
export async function join(address, name, options) {
  const player = await open(address, options);
  await player.enter(name);
  await player.page.locator('.room').waitFor();
  return player;
}
