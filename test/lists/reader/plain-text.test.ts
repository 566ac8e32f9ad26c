import { expect, test } from 'vitest';
import { brief, read } from './reading.ts';

test.each([
  ['a list that starts with "word"', 'word\nclue\n', ['word', 'clue']],
  ['the same with stray tabs', 'word\t\n\tclue\n', ['word', 'clue']],
  ['duplicates', 'cat\ndog\ncat', ['cat', 'dog', 'cat']],
  ['comments', '# one\n  # two\nC# minor', ['C# minor']],
  ['comments among tabs', '# word\tclue\n#\tnote\ncat\tPet', ['cat/Pet']],
  ['commas', 'cat,dog\nfox,owl', ['cat/dog', 'fox/owl', '?header']],
  ['a phrase made of column names', 'Question, answer\nGood luck', ['Question, answer', 'Good luck']],
  ['quotes', '"Hello"\n"Go', ['"Hello"', '"Go']],
  ['quotes that no program wrote', 'owl\t"Who" it asks\nnail\t5" long', ['owl/"Who" it asks', 'nail/5" long']],
  ['brackets', '[Animals]\ncat', ['cat//Animals']],
  ['a category with no clue', 'cat\t\tPets\ndog\t\tPets', ['cat//Pets', 'dog//Pets']],
  ['a card for "word"', 'word\tA unit of speech\ncat\tPet', ['word/A unit of speech', 'cat/Pet']],
  ['a numbered list', '1.\tcat\n2.\tdog', ['cat', 'dog']],
  ['a header', 'Clue\tWORD\nPet\tcat', ['cat/Pet']],
  ['a code fence', '```txt\ncat\ndog\n```\n', ['cat', 'dog']],
  ['a DOS end mark', 'cat\r\ndog\x1a', ['cat', 'dog']],
])('reads %s', (_, text, entries) => {
  expect(brief(read(text))).toEqual(entries);
});

test.each(['\n', '\r\n', '\r', '\x85', '\u2028'])('numbers skipped lines that end in %j', (ending) => {
  const lines = ['# list', 'cat', '', '\u200b', '123', 'a_b', 'be\0ll', 'a'.repeat(201)];
  expect(read(lines.join(ending)).skipped).toEqual([
    { line: 5, reason: 'no-letter' },
    { line: 6, reason: 'underscore' },
    { line: 7, reason: 'control' },
    { line: 8, reason: 'too-long' },
  ]);
});

test('reads a clue that first appears far down', () => {
  expect(brief(read(`${Array.from({ length: 500 }, (_, at) => `cat${at}\n`).join('')}dog\tBarks`)).at(-1)).toBe(
    'dog/Barks',
  );
});
