import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editDraft } from '../../src/ui/draft.ts';
import { colourLevel } from '../../src/ui/terminal/colour-level.ts';
import { KeyParser } from '../../src/ui/terminal/keys.ts';

function keysOf(...reads) {
  const parser = new KeyParser();
  return [...reads.flatMap((read) => parser.push(read)), ...parser.flush()];
}
const names = (...reads) => keysOf(...reads).map((key) => key.text ?? key.name);

test.each([
  ['fast typing', 'aä😀\r', ['a', 'ä', '😀', 'enter']],
  ['CRLF', '\r\n', ['enter']],
  ['both backspaces', '\x7f\b', ['backspace', 'backspace']],
  ['Esc', '\x1b', ['escape']],
  ['Esc twice', '\x1b\x1b', ['escape', 'escape']],
  ['arrows', '\x1b[A\x1bOB', ['up', 'down']],
  ['function keys', '\x1bOP\x1b[25;5~\x1b[[A\x1b[27;5;13~\x1b[11^', Array(5).fill('other')],
  ['Alt, the mouse and a focus report', '\x1bx\x1b[<0;3;4M\x1b[I', Array(3).fill('other')],
  ['a paste', '\x1b[200~a\rb\x1b[201~c', ['a\rb', 'c']],
  ['a paste that never ends', '\x1b[200~ab', ['ab']],
])('%s', (_name, sent, expected) => {
  expect(names(sent)).toEqual(expected);
});

test('keys come out the same wherever the reads break', () => {
  const key = fc.constantFrom('a', 'é', '\r', '\x1b[A', '\x1bOP', '\x1b[25;5~', '\x1b[[B', '\x1b[200~x\ry\x1b[201~');
  fc.assert(
    fc.property(fc.array(key, { minLength: 1 }), fc.nat(), (keys, place) => {
      const sent = keys.join('');
      const cut = place % sent.length;
      expect(keysOf(sent.slice(0, cut), sent.slice(cut))).toEqual(keysOf(sent));
    }),
    { numRuns: 500 },
  );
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

test('colour follows the flag and NO_COLOR, but not CI', () => {
  const TERM = 'xterm-256color';
  expect([
    colourLevel(true, { TERM, CI: 'true' }),
    colourLevel(true, { TERM, NO_COLOR: '1' }),
    colourLevel(false, { TERM }),
  ]).toEqual([2, 0, 0]);
});
