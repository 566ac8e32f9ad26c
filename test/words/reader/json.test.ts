import { expect, test } from 'vitest';
import { brief, problemOf, read } from './reading.ts';

test.each([
  ['["cat", "a \\"b\\", [c]"]', ['cat', 'a "b", [c]']],
  ['[{"id": 1, "Vihje": "Kehrää", "SANA": "kissa", "aihe": null}]', ['kissa/Kehrää']],
  ['[{"name": "cat", "hints": ["Purrs", "Naps"], "category": 3}]', ['cat/Purrs/3']],
  ['[["clue", "word"], ["Purrs", "cat"]]', ['cat/Purrs']],
  ['{"title": "Pets", "pets": ["cat"]}', ['cat']],
  ['{"tags": ["easy"], "data": {"words": ["cat"]}}', ['cat']],
  ['{"Pets": ["cat"], "Food": ["pie"]}', ['cat//Pets', 'pie//Food']],
  ['{"entries": [{"answer": "cat", "clue": null}], "skipped": [{"line": 2, "reason": "control"}]}', ['cat']],
])('reads %s from a pipe', (text, entries) => {
  expect(brief(read(text, '/dev/stdin'))).toEqual(entries);
});

test('gives the line where each skipped item starts', () => {
  const text = '{\n"words": [\n"cat", 7,\n{\n"word": "a_b",\n"hints": ["x", "y"]\n},\nnull,\n{"clue": "Orphan"}\n]}';
  expect(read(text, 'a.json').skipped).toEqual([
    { line: 3, reason: 'no-letter' },
    { line: 4, reason: 'underscore' },
    { line: 8, reason: 'no-letter' },
    { line: 9, reason: 'no-letter' },
  ]);
});

test.each([
  ['[\n"cat"\n"dog"\n]', { type: 'broken-json', line: 3 }],
  ['[\n"cat",\ndog,\n"fox"\n]', { type: 'broken-json', line: 3 }],
  ['[\n"cat",\n', { type: 'broken-json', line: 2 }],
  ['{"cat": "Purrs"}', { type: 'not-a-list' }],
  ['['.repeat(100_000), { type: 'not-a-list' }],
  ['[]', { type: 'empty' }],
])('refuses case %#', (text, problem) => {
  expect(problemOf(() => read(text, 'a.json'))).toEqual(problem);
});
