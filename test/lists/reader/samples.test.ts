import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readWordFile } from '../../../src/lists/reader/read-file.ts';
import { problemOf } from './reading.ts';

const FOLDER = fileURLToPath(new URL('../../fixtures/word-files', import.meta.url));
const expected = JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'));

test.each(Object.keys(expected).filter((name) => expected[name].answers))('reads %s', (name) => {
  const { lang, answers, clues, categories } = expected[name];
  const { entries } = readWordFile(join(FOLDER, name), { lang });
  expect(entries.map((entry) => entry.answer)).toEqual(answers);
  if (clues) expect(entries.map((entry) => entry.clue || null)).toEqual(clues);
  if (categories) expect(entries.map((entry) => entry.category)).toEqual(categories);
});

test.each([
  ['empty.txt', { type: 'empty' }],
  ['numbers.txt', { type: 'no-letters' }],
  ['broken.xlsx', { type: 'no-workbook' }],
])('refuses %s', (name, problem) => {
  expect(problemOf(() => readWordFile(join(FOLDER, name)))).toEqual(problem);
});

test.each([
  ['untidy.txt', { format: 'text', delimiter: null, header: null, skipped: [{ line: 6, reason: 'no-letter' }] }],
  ['notepad-utf16.txt', { format: 'text', encoding: 'UTF-16LE' }],
  ['flashcards.txt', { format: 'tsv', encoding: 'UTF-8', delimiter: '\t', header: null }],
  ['excel-semicolon.csv', { format: 'csv', encoding: 'Windows-1252', delimiter: ';', header: ['Sana', 'Vihje'] }],
  ['titled.csv', { format: 'csv', delimiter: ',', header: ['Category', 'Clue', 'Word'], skipped: [] }],
  ['list.json', { format: 'json', delimiter: null, header: ['word', 'hint'] }],
  ['v2.kvtml', { format: 'kvtml', skipped: [] }],
])('says how it read %s', (name, facts) => {
  expect(readWordFile(join(FOLDER, name))).toMatchObject(facts);
});
