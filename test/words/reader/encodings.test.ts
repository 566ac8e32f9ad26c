import { describe, expect, test } from 'vitest';
import { brief, read } from './reading.ts';

describe.each([[['äiti', 'yö']], [['кот']], [['一月', '日本', '漢字']]])('%j', (words) => {
  const text = `${words.join('\r\n')}\r\n`;
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(text, 'utf16le')],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(text, 'utf16le').swap16()],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('is read in %s (%#)', (encoding, bytes) => {
    const list = read(bytes);
    expect([list.encoding, brief(list)]).toEqual([encoding, words]);
  });
});

test('Windows-1252 is not Latin-1', () => {
  const list = read(Buffer.from('c\x9cur\t\x80 5 \x96 l\x92\xe9t\xe9\x85\n\x8aakki', 'latin1'));
  expect([list.encoding, brief(list)]).toEqual(['Windows-1252', ['cœur/€ 5 – l’été…', 'Šakki']]);
});

test('a bad byte in UTF-8 costs only its own entry', () => {
  const list = read(Buffer.concat([Buffer.from('pöllö\n'), Buffer.from('y\xf6\n', 'latin1')]));
  expect([brief(list), list.skipped]).toEqual([['pöllö'], [{ line: 2, reason: 'control' }]]);
});

test('leaves the bytes it is given alone', () => {
  const bytes = new Uint8Array([9, 0xfe, 0xff, 0, 0x61]);
  expect(brief(read(bytes.subarray(1)))).toEqual(['a']);
  expect([...bytes]).toEqual([9, 0xfe, 0xff, 0, 0x61]);
});
