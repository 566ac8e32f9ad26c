import { expect, test } from 'vitest';
import { expectedAppearance, readReply } from '../../src/terminal/tty/appearance.ts';
import { toAscii } from '../../src/text/ascii.ts';

const TERM = 'xterm-256color';

test.each([
  [{}, { TERM, COLORTERM: 'truecolor' }, 3],
  [{}, { TERM, CI: 'true' }, 2],
  [{}, { TERM: 'xterm' }, 1],
  [{}, { TERM: 'xterm', FORCE_COLOR: '3' }, 3],
  [{}, { TERM, NO_COLOR: '1' }, 0],
  [{ color: false }, { TERM }, 0],
])('with %j and %j the colour level is %i', (flags, env, level) => {
  expect(expectedAppearance({ color: true, ...flags }, env).colourLevel).toBe(level);
});

test.each([
  [{}, false],
  [{ LANG: 'C' }, false],
  [{ LC_ALL: 'POSIX' }, false],
  [{ LANG: 'fi_FI' }, false],
  [{ LANG: 'fi_FI.utf8' }, false],
  [{ LANG: 'sr_RS.UTF-8@latin' }, false],
  [{ LC_ALL: 'C.UTF-8', LANG: 'ru_RU.KOI8-R' }, false],
  [{ LC_CTYPE: 'fi_FI.ISO-8859-15@euro', LANG: 'C.UTF-8' }, true],
  [{ TERM: 'linux', LANG: 'C.UTF-8' }, true],
])('with %j, ASCII is chosen: %s', (env, isAscii) => {
  expect(expectedAppearance({ color: true }, { TERM, ...env }).isAscii).toBe(isAscii);
});

test.each([
  ['\x1b[2;2R', { isAscii: false }],
  ['\x1b[2;3R', { isAscii: true }],
  ['\x1b]11;rgb:ffff/ffff/dddd\x1b\\', { isLight: true }],
  ['\x1b]11;rgb:1e/1e/2e\x07', { isLight: false }],
  ['\x1b[1;2R', undefined],
])('the reply %j says %j', (reply, meaning) => {
  expect(readReply(reply)).toEqual(meaning);
});

test('ASCII keeps letters and columns', () => {
  expect(toAscii('“ääni” · lon… › 1\u00a0240 wait…')).toBe('"ääni" - lon. > 1 240 wait...');
});
