import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { servePage } from '../../src/room/server.ts';
import { listening } from '../browser/host.ts';

async function serving(lang) {
  const port = await listening(createServer((request, response) => servePage(request, response, lang)));
  return (path, method = 'GET', headers = {}) =>
    fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { connection: 'close', ...headers } });
}

test.each(PACK_LANGUAGES)(
  'the page in %s is one file of at most 100 kB as sent, in that language alone',
  async (lang) => {
    const response = await (await serving(lang))('/');
    const page = await response.text();
    expect(response.headers.get('content-encoding')).toBe('gzip');
    expect(Number(response.headers.get('content-length'))).toBeLessThanOrEqual(100_000);
    expect(page).toContain(`<html lang="${lang}" dir="ltr">`);
    expect(page).toContain('Preact (MIT licence');
    const isIn = async (other) => {
      const { text } = await import(`../../src/text/catalogues/${other}/page.ts`);
      return page.includes(text.room.paused) ? other : [];
    };
    // A regional catalogue builds on its parent.
    expect((await Promise.all(PACK_LANGUAGES.map(isIn))).flat()).toEqual([...new Set([lang.slice(0, 2), lang])]);
  },
);

test.each(['identity', 'br', 'gzip;q=0, deflate'])(
  'a client that accepts "%s" gets the page plain',
  async (accepted) => {
    const get = await serving('en');
    const response = await get('/', 'GET', { 'accept-encoding': accepted });
    expect(response.headers.get('content-encoding')).toBeNull();
    expect(await response.text()).toBe(await (await get('/')).text());
  },
);

test('a language with no catalogue gets the English page', async () => {
  expect(await (await (await serving('de'))('/')).text()).toContain('<html lang="en"');
});

test('every code gets the same page, under a strict policy', async () => {
  const get = await serving('en');
  const responses = await Promise.all(
    ['/', '/BCDFGH).', '/bcdfgj/', '/a.b/games/BCDFGH?from=qr.png'].map((path) => get(path)),
  );
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(new Set(await Promise.all(responses.map((response) => response.text()))).size).toBe(1);
  expect(Object.fromEntries(responses[0].headers)).toMatchObject({
    'content-security-policy': expect.stringMatching(
      /^default-src 'none'; script-src 'sha256-[^ ]+'; .*frame-ancestors 'none'; connect-src 'self' ws:\/\/(127\.0\.0\.1:\d+) wss:\/\/\1$/,
    ),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'x-frame-options': 'DENY',
  });
});

test.each([
  ['GET', '/package.json', 404],
  ['GET', '/..%2f..%2fpackage.json', 404],
  ['GET', '/words/en/standard.txt?a=/b', 404],
  ['GET', '/fi.html', 404],
  ['HEAD', '/BCDFGH', 200],
  ['POST', '/BCDFGH', 405],
])('%s %s gets %i and no content', async (method, path, status) => {
  const response = await (await serving('en'))(path, method);
  expect([response.status, await response.text()]).toEqual([status, '']);
});
