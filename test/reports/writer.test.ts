import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { today } from '../../src/core/days.ts';
import { ReportFile } from '../../src/reports/report-file.ts';
import { Reports } from '../../src/reports/reports.ts';
import { COLUMNS, newLayout, rowText } from '../../src/reports/rows.ts';
import { folderAt } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

/** A disk that can take only `room` bytes of an append, for a process that dies at its `diesAt`th change. */
const disk = vi.hoisted(() => ({ changes: 0, diesAt: Infinity, room: Infinity, reads: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const mortal =
    (change) =>
    (...args) => {
      if (++disk.changes >= disk.diesAt) throw new Error('killed');
      return change(...args);
    };
  const changes = ['writeFileSync', 'renameSync', 'truncateSync', 'chmodSync'].map((name) => [name, mortal(fs[name])]);
  return {
    ...fs,
    ...Object.fromEntries(changes),
    appendFileSync: mortal((path, text) => {
      fs.appendFileSync(path, Buffer.from(text).subarray(0, disk.room));
      if (Buffer.byteLength(text) > disk.room) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    }),
    readFileSync(...args: Parameters<typeof fs.readFileSync>) {
      disk.reads++;
      return fs.readFileSync(...args);
    },
  };
});

const mend = () => Object.assign(disk, { changes: 0, diesAt: Infinity, room: Infinity });
let folder = '';
let file = '';
function newClassroom() {
  mend();
  folder = scratchFolder();
  file = join(folder, 'class.csv');
}
beforeEach(newClassroom);

const HEADER = 'name;word;result;mistakes;help';
const result = (word, name = 'Ana') => ({ name, word, result: 'won' as const, mistakes: 1, help: 'none', typed: '' });
const row = (word, name?) => ({ ...result(word, name), date: '2026-03-09', list: 'week' });
const add = (...rows) => new ReportFile(file).add(rows);
const text = () => readFileSync(file, 'utf8');
const words = () => {
  const { data, errors } = Papa.parse<{ word: string }>(text(), { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data.map(({ word }) => word);
};
const newRun = (save = true) => new Reports(folderAt(join(folder, 'home'), save));
/** A match in which each seat has just ended a word. */
const ended = (round, words, id = 'q') => ({
  id,
  saved: { file: '/lists/week.txt', about: {} } as never,
  report: { file, round, results: words.map((word, seat) => ({ seat, ...result(word) })) },
});

test('a new report has a byte order mark, a header and CRLF, and a row has its day and list', () => {
  newRun().add(ended(0, ['жук']));
  expect(text().replaceAll(',', ';')).toBe(
    `\ufeff${HEADER};date;list;typed\r\nAna;жук;won;1;none;${today()};week;\r\n`,
  );
  expect(readdirSync(folder)).toEqual(['class.csv', 'home']);
});

test.each([
  ['en-US', ','],
  ['es-MX', ','],
  ['fi-FI', ';'],
  ['pt-BR', ';'],
])('in %s Excel splits at %s', (locale, delimiter) => {
  expect(newLayout(file, locale).delimiter).toBe(delimiter);
});

test.each([
  [
    'an added column and no last line break',
    `${HEADER};grade\nBo;x;lost;7;none;"=A1;\nB"\nCy;x;won;0;none`,
    `${HEADER};grade;date;list;typed\nBo;x;lost;7;none;"=A1;\nB";;;\nCy;x;won;0;none;;;;\nAna;pää;won;1;none;;2026-03-09;week;\n`,
  ],
  [
    'columns inserted, swapped and deleted',
    'Word,class,Name,date,result\nx,3B,Bo,,won\n',
    'Word,class,Name,date,result,mistakes,help,list,typed\nx,3B,Bo,,won,,,,\npää,,Ana,2026-03-09,won,1,none,week,\n',
  ],
  [
    'a header in any language',
    'nom,mot,a,b,c\nBo,x,won,0,none\n',
    'nom,mot,a,b,c,date,list,typed\nBo,x,won,0,none,,,\nAna,pää,won,1,none,2026-03-09,week,\n',
  ],
  [
    'a header translated and rearranged',
    'Sana,Nimi,Tulos,Apu,Virheet\nx,Bo,won,none,0\n',
    'Sana,Nimi,Tulos,Apu,Virheet,date,list,typed\nx,Bo,won,none,0,,,\npää,Ana,won,none,1,2026-03-09,week,\n',
  ],
  [
    'a title, and notes under no header',
    `Class 3B\n\n${HEADER}\nBo;x;won;0;none;good\n`,
    `Class 3B;;;;;;;;\n\n${HEADER};;date;list;typed\nBo;x;won;0;none;good;;;\nAna;pää;won;1;none;;2026-03-09;week;\n`,
  ],
  [
    'no header',
    'Bo;x;won;0;none\n',
    `${HEADER};date;list;typed\nBo;x;won;0;none;;;\nAna;pää;won;1;none;2026-03-09;week;\n`,
  ],
  ['a quote left open', `${COLUMNS}\n"Silva, B`, `${COLUMNS}\n"Silva, B"\nAna,pää,won,1,none,2026-03-09,week,\n`],
])('a report with %s keeps all that it has, and gets cells under the right headers', (_, before, after) => {
  writeFileSync(file, before);
  chmodSync(file, 0o666);
  expect(add(row('pää'))).toBeUndefined();
  expect([text(), statSync(file).mode & 0o777]).toEqual([`\ufeff${after}`, 0o666]);
});

test.each([
  ['windows-1252', 'José O’Brien;cœur'],
  ['windows-1252', 'Päivi;pöytä'],
  ['windows-1252', 'Hélène;sœur'],
  ['windows-1250', 'Łukasz;żółw'],
  ['windows-1251', 'Наташа Иванова;молоко'],
  ['utf-16', 'José;жук'],
])('a report saved in %s is converted whole: %s', (encoding, cells) => {
  writeFileSync(file, iconv.encode(`${HEADER}\r\n${cells};won;0;none\r\n`, encoding));
  expect(add(row('cat', 'O’Hara 🦊'))).toBeUndefined();
  expect(text().split('\r\n').slice(1, 3)).toEqual([
    `${cells};won;0;none;;;`,
    'O’Hara 🦊;cat;won;1;none;2026-03-09;week;',
  ]);
});

test.each([
  'word,clue\ncat,a pet\n',
  'team,opponent,result,goals,ground\nLeeds,Hull,won,3,home\n',
  'nom,classe,mot,a,b,c\nBo,3B,x,won,0,none\n',
  '\0\x01\x02\x03',
])('%j is refused, and left alone', (old) => {
  writeFileSync(file, old);
  expect([add(row('cat')), text()]).toEqual(['not-a-report', old]);
});

test('a folder, a missing folder and a workbook are refused', () => {
  const files = [folder, join(folder, 'no', 'a.csv'), join(folder, 'a.xlsx')];
  expect(files.map((name) => new ReportFile(name).add([]))).toEqual(['not-a-report', 'no-folder', 'not-csv']);
});

test('no cell is a formula, even when cut at the wrong delimiter', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@,;" \t\na') });
  fc.assert(
    fc.property(cell, cell, fc.constantFrom(',', ';'), (name, typed, delimiter) => {
      const line = rowText({ ...row('cat', name), typed }, { columns: COLUMNS, delimiter, lineBreak: '' });
      const [cells] = Papa.parse<string[]>(line, { delimiter }).data;
      expect(cells).toHaveLength(8);
      const wronglyCut = line.split(delimiter === ',' ? ';' : ',');
      expect([...cells, ...wronglyCut].filter((cut) => /^[\s"]*[=+@-]/.test(cut))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('rows wait out a file that cannot be written, and are written once though two runs hold them', () => {
  mkdirSync(file);
  const first = newRun();
  first.add(ended(0, ['one']));
  first.add(ended(1, ['two']));
  expect(first.takeNotices()).toEqual([{ type: 'report', path: file, problem: 'not-a-report', isStored: true }]);
  rmSync(file, { recursive: true });
  expect(newRun(false).writeLeftOver()).toEqual([]);
  expect(newRun().writeLeftOver()).toEqual([{ path: file, problem: undefined }]);
  first.add(ended(2, ['three']));
  newRun().add(ended(2, ['three']));
  expect([words(), first.stuck, newRun().writeLeftOver()]).toEqual([['one', 'two', 'three'], [], []]);
});

test('a kill at any step leaves each row once, beside the like rows of an earlier quiz', () => {
  const play = (reports) => [0, 1].map((round) => reports.add(ended(round, ['cat', `dog${round}`])));
  let kills = 0;
  for (let isKilled = true; isKilled; kills++) {
    newClassroom();
    writeFileSync(file, `${HEADER}\r\nAna;cat;won;1;none\r\n`);
    Object.assign(disk, { changes: 0, diesAt: kills + 1 });
    try {
      play(newRun());
    } catch (error) {
      expect(error.message).toBe('killed');
    }
    isKilled = disk.changes >= disk.diesAt;
    mend();
    const resumed = newRun();
    resumed.writeLeftOver();
    play(resumed);
    expect(words()).toEqual(['cat', 'cat', 'dog0', 'cat', 'dog1']);
  }
  expect(kills).toBeGreaterThan(10);
});

test.each([false, true])('a write cut short at any byte leaves no torn row (killed there: %s)', (isKilled) => {
  for (let room = 0; room < 70; room++) {
    newClassroom();
    const reports = newRun();
    reports.add(ended(0, ['cat']));
    // The ledger takes two changes and the append a third, so the fourth would take the torn row back.
    Object.assign(disk, { room, changes: 0, diesAt: isKilled ? 4 : Infinity });
    const write = () => reports.add(ended(1, ['жук', 'a, b']));
    if (isKilled) expect(write).toThrow('killed');
    else expect([write(), words(), reports.stuck.length]).toEqual([undefined, ['cat'], 1]);
    mend();
    newRun().writeLeftOver();
    expect(words()).toEqual(['cat', 'жук', 'a, b']);
  }
});

test("rows that a spreadsheet's save wiped out are written again, and those that it kept are not", () => {
  const reports = newRun(false);
  reports.add(ended(0, ['true']));
  const saved = text().replace(today(), '9/3/26').replace('true', 'TRUE');
  reports.add(ended(1, ['dog']));
  reports.add(ended(0, ['dog'], 'next'));
  writeFileSync(file, saved);
  reports.add(ended(1, ['owl'], 'next'));
  expect(words()).toEqual(['TRUE', 'dog', 'dog', 'owl']);
  writeFileSync(file, saved);
  reports.retry();
  expect(words()).toEqual(['TRUE', 'dog', 'dog', 'owl']);
});

test.each([
  ['grows', `${HEADER}\nBo;x;won;0;none\n`, 'utf8'],
  ['shrinks', `\ufeff${COLUMNS.join(';')}\r\nBo;x;won;0;none;;;\r\n`, 'utf16le'],
] as const)(
  "another user's report stays the same file as it %s, and is whole after a full disk",
  (_, before, encoding) => {
    writeFileSync(file, before, encoding);
    const { ino, uid } = statSync(file);
    const getuid = vi.spyOn(process, 'getuid').mockReturnValue(uid + 1);
    onTestFinished(() => getuid.mockRestore());
    disk.room = 3;
    expect(add(row('one'))).toBe('unwritable');
    expect(words()).toEqual(['x']);
    mend();
    expect(add(row('one'))).toBeUndefined();
    expect([words(), statSync(file).ino]).toEqual([['x', 'one'], ino]);
  },
);

test('while a file refuses rows, a move that ends no word does not store them again', () => {
  mkdirSync(file);
  const reports = newRun();
  reports.add(ended(0, ['one']));
  disk.changes = 0;
  reports.add(ended(1, []));
  expect([disk.changes, reports.stuck.length]).toEqual([0, 1]);
});

test('a move that ends no word touches no file, and a row does not read those before it', () => {
  const reports = newRun(false);
  reports.add(ended(0, ['cat']));
  Object.assign(disk, { reads: 0, changes: 0 });
  reports.add(ended(0, ['cat']));
  reports.add(ended(1, []));
  expect(disk).toMatchObject({ reads: 0, changes: 0 });
  reports.add(ended(1, ['dog']));
  expect(disk).toMatchObject({ reads: 0, changes: 1 });
});

test("the released versions' ledgers give up their waiting rows, and no row that they took comes again", () => {
  mkdirSync(join(folder, 'home', 'reports'), { recursive: true });
  for (const [id, taken, word] of [
    ['q', 2, 'two'],
    ['race-0', 1, 'otter'],
  ]) {
    const waiting = [{ name: 'Ana', word, result: 'won', mistakes: 0, help: 'none' }];
    writeFileSync(join(folder, 'home', 'reports', `${id}.json`), JSON.stringify({ version: 1, file, taken, waiting }));
  }
  const reports = newRun();
  reports.writeLeftOver();
  for (const match of [
    ended(1, ['two']),
    ended(2, ['three']),
    ended(0, ['otter'], 'race'),
    ended(1, ['heron'], 'race'),
  ])
    reports.add(match);
  expect(words()).toEqual(['two', 'otter', 'three', 'heron']);
});

test('pupils who write at once lose nothing', async () => {
  const script = `import { ReportFile } from './src/reports/report-file.ts';
    const file = new ReportFile(process.argv[1]);
    for (let i = 0; i < 100; i++) file.add([{ ...${JSON.stringify(row(''))}, word: process.pid + 'ä' + i }]);`;
  const pupil = () =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, file]);
  await Promise.all([pupil(), pupil(), pupil()]);
  expect([words().length, new Set(words()).size]).toEqual([300, 300]);
});
