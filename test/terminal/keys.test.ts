import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { editDraft } from '../../src/core/draft.ts';
import { KeyReader, MAX_PASTE_LENGTH } from '../../src/terminal/tty/keys.ts';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** The keys of some reads. A number among them is a silence of that many milliseconds. */
function keysOf(...reads) {
  const keys = [];
  const reader = new KeyReader((read) => keys.push(...read));
  for (const read of [...reads, 5000]) {
    if (typeof read === 'number') vi.advanceTimersByTime(read);
    else reader.read(read);
  }
  return keys;
}

function nameOf({ name, text, isRepeat }) {
  if (name === 'paste') return `<${text}>`;
  return name === 'character' ? text : isRepeat ? 'repeat' : name;
}

const names = (...reads) => keysOf(...reads).map(nameOf);
const meant = (...reads) => names(...reads).filter((name) => name !== 'other' && name !== 'mouse');

const NOT_KEYS = {
  'function keys': ['\x1bOP', '\x1b[25;5~', '\x1b[[A', '\x1b[27;5;13~', '\x1b[11^', '\x1b[23$'],
  'a focus report': ['\x1b[I'],
  'mouse reports': ['\x1b[<0;3;4M', '\x1b[<0;3;4m', '\x1b[32;70;12M', '\x1b[M ab', '\x1b[M#\ufffdq'],
  'replies in a control sequence': ['\x1b[?62;4c', '\x1b[12;40R', '\x1b[?2026;2$y'],
  'replies in a string': ['\x1b]11;rgb:ff/ee/dd\x07', '\x1b]10;x\x1b\\', '\x1bP>|tmux 3.4\x1b\\', '\x1b_Gi=1;OK\x1b\\'],
};

test.each([
  ['fast typing', 'aä😀\r', ['a', 'ä', '😀', 'enter']],
  ['CRLF', '\r\n', ['enter']],
  ['both backspaces', '\x7f\b', ['backspace', 'backspace']],
  ['Esc', '\x1b', ['escape']],
  ['Esc twice', '\x1b\x1b', ['escape', 'escape']],
  ['Esc, then an arrow', '\x1b\x1b[B', ['escape', 'down']],
  ['arrows', '\x1b[A\x1bOB', ['up', 'down']],
  ['Alt with a letter', '\x1bx', ['other']],
  ['a paste', '\x1b[200~a\rb\x1b[201~c', ['<a\rb>', 'c']],
  ['a paste that never ends', '\x1b[200~ab', ['<ab>']],
  ['letters typed ahead', 'a\rb\r', ['a', 'enter', 'b', 'enter']],
  ['a letter and a word typed ahead', 'a\rox\r', ['a', 'enter', 'o', 'x', 'enter']],
  ['lines pasted without brackets', 'one\r\ntwo\r\n', ['<one\ntwo\n>']],
])('%s', (_name, sent, expected) => {
  expect(names(sent)).toEqual(expected);
});

test.each(Object.entries(NOT_KEYS))('%s: no key, wherever and however long it is split', (_name, sequences) => {
  for (const sent of sequences) {
    for (let cut = 0; cut < sent.length; cut++) {
      expect(meant(sent.slice(0, cut), 10, `${sent.slice(cut)}z`), JSON.stringify([sent, cut])).toEqual(['z']);
      // By then an ESC alone has been taken for the Esc key, which costs nothing.
      const late = meant(sent.slice(0, cut), 900, `${sent.slice(cut)}z`);
      expect(late, JSON.stringify([sent, cut])).toEqual(cut === 1 ? ['escape', 'z'] : ['z']);
    }
  }
});

test('keys come out the same wherever the reads break', () => {
  const key = fc.constantFrom('é\r', '\x1b[A', '\x1bOP', '\x1b[25;5~', '\x1b[[B', '\x1b[200~x\ry\x1b[201~');
  fc.assert(
    fc.property(fc.array(key, { minLength: 1 }), fc.nat(), (keys, place) => {
      const sent = keys.join('');
      const cut = place % sent.length;
      expect(names(sent.slice(0, cut), sent.slice(cut))).toEqual(names(sent));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['stalls, and goes on', ['\x1b[200~a', 2000, 'b\rc\r', 2000, 'd\r\x1b[201~e'], ['<a>', '<b\rc\r>', '<d\r>', 'e']],
  ['ends a minute late', ['\x1b[200~a', 60_000, 'b\r\x1b[201~'], ['<a>', '<b\r>']],
  ['never ends, and the player types on', ['\x1b[200~a', 2000, 'b', 200, '\r'], ['<a>', 'b', 'enter']],
  ['starts late after its ESC', ['\x1b', 500, '[200~a\r\x1b[201~'], ['escape', '<a\r>']],
  [
    'has no brackets, and takes several reads',
    ['one\rtwo\rth', 20, 'ree\r', 500, 'x'],
    ['<one\ntwo\nth>', '<ree\n>', 'x'],
  ],
])('a paste that %s', (_name, reads, expected) => {
  expect(names(...reads)).toEqual(expected);
});

test.each(['\x1b[200~abc', '\x1b', '\x1b[', '\x1b[M', '\x1b]11;rgb', '\x1bP', 'x'.repeat(101)])(
  'Ctrl-C works after %j',
  (before) => {
    expect(names(before, '\x03')).toContain('ctrl-c');
    expect(names(`${before}\x03`)).toContain('ctrl-c');
  },
);

test.each([
  ['in brackets', '\x1b[200~', '\x1b[201~'],
  ['without brackets', '', ''],
])('a huge paste %s is cut short', (_name, start, end) => {
  const keys = keysOf(`${start}one\rtwo\r`, ...Array(20).fill('word\r'.repeat(4000)), end);
  expect(new Set(keys.map(({ name }) => name))).toEqual(new Set(['paste']));
  expect(Math.max(...keys.map(({ text }) => text.length))).toBe(MAX_PASTE_LENGTH);
});

test('typing after Esc, or long after half a sequence, is typing', () => {
  expect(names('\x1b', 200, 'O', 200, 'P')).toEqual(['escape', 'O', 'P']);
  expect(names('\x1b[', 4000, 'a')).toEqual(['a']);
});

test.each([
  ['pressed twice', ['\r', 400, '\r'], ['enter', 'enter']],
  ['pressed twice, then a letter', ['\r', 400, '\r', 20, 'a'], ['enter', 'enter', 'a']],
  ['bounced', ['\r', 60, '\r'], ['enter', 'repeat']],
  ['bounced within a read', ['\r\r'], ['enter', 'repeat']],
  ['held', ['\r', 500, '\r', 33, '\r', 33, '\r', 800, '\r'], ['enter', 'repeat', 'repeat', 'repeat', 'enter']],
  ['after each of two quick letters', ['a\r', 50, 'b\r'], ['a', 'enter', 'b', 'enter']],
])('Enter %s', (_name, reads, expected) => {
  expect(names(...reads)).toEqual(expected);
});

test.each([
  ['abc\x7f', 'ab'],
  ['e\u0301e\u0301\x7f', 'é'],
  ['ice cream\x17', 'ice '],
  ['abc\x15x', 'x'],
  ['\x1b[200~ice\r\n\x1b[31mcream\x07\n\x1b[201~', 'ice cream'],
  ['a\x00\x9b\u202eb', 'ab'],
])('typing %j leaves %j at the prompt', (sent, draft) => {
  expect(keysOf(sent).reduce((typed, key) => editDraft(typed, key), '')).toBe(draft);
});
