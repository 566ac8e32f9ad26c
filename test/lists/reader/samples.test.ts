import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { acceptedChoices } from '../../../src/lists/reader/choices.ts';
import { openWordFile, readWordFile } from '../../../src/lists/reader/read-file.ts';
import { problemOf } from './reading.ts';

const FOLDER = fileURLToPath(new URL('../../fixtures/word-files', import.meta.url));
/** What a user sets in the preview, where the first reading is not the right one. */
const CHOSEN = { 'tab-grid.txt': { columns: 'answer=2,answer=3,answer=4' }, 'mixed-sections.docx': { separator: ':' } };
const cases = [FOLDER, join(FOLDER, '../lists')].flatMap((folder) =>
  Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))).map(([name, expected]) => [
    name,
    join(folder, name),
    expected,
  ]),
);

test.each(cases.filter(([, , { answers }]) => answers))(
  'reads %s, and asks only where it may',
  (name, path, expected) => {
    const { answers, clues, categories, mayAsk } = expected;
    const reader = openWordFile(path);
    const first = reader.read();
    if (!mayAsk) expect(first.doubts.filter(({ cause }) => cause !== 'encoding')).toEqual([]);
    if (CHOSEN[name]) expect(first.doubts).not.toEqual([]);
    const { entries, doubts } = reader.read(acceptedChoices(first, CHOSEN[name] ?? {}));
    expect([entries.map((entry) => entry.answer), doubts]).toEqual([answers, []]);
    if (clues) expect(entries.map((entry) => entry.clue || null)).toEqual(clues);
    if (categories) expect(entries.map((entry) => entry.category)).toEqual(categories);
  },
);

test("a file's script outranks its template's language", () => {
  expect(readWordFile(join(FOLDER, '../lists/wrong-locale.kvtml')).language).toBeNull();
});

test('LaTeX is refused with a way to save the list', () => {
  expect(() => readWordFile(join(FOLDER, '../lists/latex-macros.tex'))).toThrow(/LaTeX.*Save the list as plain text/);
});

test.each([
  ['empty.txt', { type: 'empty' }],
  ['numbers.txt', { type: 'nothing-playable', line: 1, reason: 'no-letter' }],
  ['../lists/repeated-cells.ods', { type: 'too-large' }],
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
  expect(openWordFile(join(FOLDER, name)).read()).toMatchObject(facts);
});
