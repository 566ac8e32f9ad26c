import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readWordFile } from '../../../src/words/reader/read-file.ts';
import { problemOf } from './reading.ts';

const FOLDER = fileURLToPath(new URL('../../fixtures/word-files', import.meta.url));
const expected: Record<string, { answers?: string[]; clues?: string[] }> = JSON.parse(
  readFileSync(join(FOLDER, 'expected.json'), 'utf8'),
);

test.each(Object.entries(expected).filter(([, result]) => result.answers))('reads %s', (name, { answers, clues }) => {
  const { entries } = readWordFile(join(FOLDER, name));
  expect(entries.map((entry) => entry.answer)).toEqual(answers);
  if (clues) expect(entries.map((entry) => entry.clue)).toEqual(clues);
});

test.each([
  ['empty.txt', { type: 'empty' }],
  ['numbers.txt', { type: 'nothing-playable', line: 1, reason: 'no-letter' }],
  ['workbook.xlsx', { type: 'workbook' }],
])('refuses %s', (name, problem) => {
  expect(problemOf(() => readWordFile(join(FOLDER, name)))).toEqual(problem);
});

test.each([
  ['untidy.txt', { format: 'text', delimiter: null, header: null, skipped: [{ line: 6, reason: 'no-letter' }] }],
  ['notepad-utf16.txt', { format: 'text', encoding: 'UTF-16LE' }],
  ['flashcards.txt', { format: 'tsv', encoding: 'UTF-8', delimiter: '\t', header: null }],
  ['excel-semicolon.csv', { format: 'csv', encoding: 'Windows-1252', delimiter: ';', header: ['Sana', 'Vihje'] }],
  ['titled.csv', { format: 'csv', delimiter: ',', header: ['Category', 'Clue', 'Word'], skipped: [] }],
  ['list.json', { format: 'json', delimiter: null, header: null }],
  ['v2.kvtml', { format: 'kvtml', skipped: [] }],
])('says how it read %s', (name, facts) => {
  expect(readWordFile(join(FOLDER, name))).toMatchObject(facts);
});
