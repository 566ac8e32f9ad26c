import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { DataFolder } from '../../src/player/store/data-folder.ts';
import { newDialect } from '../../src/reports/dialect.ts';
import { Report } from '../../src/reports/report.ts';
import { appendRows } from '../../src/reports/report-file.ts';
import { csvLines, reportRow } from '../../src/reports/rows.ts';
import { scratchFolder } from '../scratch.ts';

let folder = '';
let file = '';
beforeEach(() => {
  folder = scratchFolder();
  file = join(folder, 'class.csv');
});

const row = (word, name = 'Ana') => reportRow(name, word, { status: 'won', mistakes: 1, hintsUsed: 0 });
const HEADER = 'name;word;result;mistakes;help';
const words = () =>
  parse(readFileSync(file), { bom: true, columns: true, delimiter: [',', ';'] }).map(({ word }) => word);

test('a new report has a byte order mark, a header and CRLF', () => {
  expect(appendRows(file, [row('жук')])).toBeUndefined();
  expect(readFileSync(file, 'utf8').replaceAll(',', ';')).toBe(`\ufeff${HEADER}\r\nAna;жук;won;1;none\r\n`);
  expect(readdirSync(folder)).toEqual(['class.csv']);
});

test.each([
  ['en-US', ','],
  ['es-MX', ','],
  ['fi-FI', ';'],
  ['pt-BR', ';'],
])('in %s Excel splits at %s', (locale, delimiter) => {
  expect(newDialect(file, locale).delimiter).toBe(delimiter);
});

test.each([
  ['a code page', 'latin1', `${HEADER}\r\nJosé;x;won;0;none\r\n`, '', 'Ana;pää;won;1;none\r\n'],
  ['UTF-16 and tabs', 'utf16le', `\ufeff${HEADER.replaceAll(';', '\t')}\r\n`, '', 'Ana\tpää\twon\t1\tnone\r\n'],
  ['no mark and no last line break', 'utf8', `${HEADER};grade\nBo;x;lost;7;none`, '\ufeff', '\nAna;pää;won;1;none\n'],
  ['a translated header', 'utf8', '\ufeffnimi,a,b,c,d\r\nBo,x,won,0,none\r\n', '', 'Ana,pää,won,1,none\r\n'],
])('a file saved with %s is followed', (_, encoding, old, before, after) => {
  writeFileSync(file, old, encoding);
  expect(appendRows(file, [row('pää')])).toBeUndefined();
  expect(readFileSync(file, encoding)).toBe(before + old + after);
});

test.each([
  ['word,clue\ncat,a pet\n', 'not-a-report'],
  [`${HEADER}\r\nJosé;x;won;0;none\r\n`, 'old-encoding'],
])('%j is refused beforehand, and left alone', (old, problem) => {
  writeFileSync(file, old, 'latin1');
  expect(appendRows(file, [], 'жук')).toBe(problem);
  expect(readFileSync(file, 'latin1')).toBe(old);
});

test('a folder, a missing folder and a workbook are refused', () => {
  const files = [folder, join(folder, 'no', 'a.csv'), join(folder, 'a.xlsx')];
  expect(files.map((name) => appendRows(name, []))).toEqual(['not-a-report', 'no-folder', 'not-csv']);
});

test('no cell is a formula, even when cut at the wrong delimiter', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@,;" \t\na') });
  fc.assert(
    fc.property(text, text, fc.constantFrom(',', ';'), (name, word, delimiter) => {
      const [line] = csvLines([row(word, name)], delimiter);
      const [cells] = parse(line, { delimiter });
      expect(cells).toHaveLength(5);
      const wronglyCut = line.split(delimiter === ',' ? ';' : ',');
      expect([...cells, ...wronglyCut].filter((cell) => /^[\s"]*[=+@-]/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('rows wait out a file that cannot be written, even into a later run, and are written once', () => {
  const home = () => new DataFolder(join(folder, 'home'), { save: true });
  const rows = ['one', 'two', 'three'].map((word) => row(word));
  mkdirSync(file);
  expect(new Report(file, home(), 'q').update(rows.slice(0, 2))).toBe('not-a-report');
  rmSync(file, { recursive: true });
  expect(Report.leftWaiting(home()).map((report) => report.update())).toEqual([undefined]);
  new Report(file, home(), 'q').update(rows);
  new Report(file, home(), 'q').update(rows);
  expect(words()).toEqual(['one', 'two', 'three']);
  expect(Report.leftWaiting(home())).toEqual([]);
});

test('pupils who write at once lose nothing', { timeout: 60_000 }, async () => {
  const script = `import { appendRows } from '../store/src/store/report/report-file.ts';
    for (let i = 0; i < 100; i++) appendRows(process.argv[1], [{ ...${JSON.stringify(row(''))}, word: process.pid + 'ä' + i }]);`;
  const pupil = () =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, file]);
  await Promise.all([pupil(), pupil(), pupil()]);
  expect(words()).toHaveLength(300);
  expect(new Set(words()).size).toBe(300);
});
