import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { run, start } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const LIST = 'word,clue\ncat,a pet\ndog,it barks\nowl,a night bird\n';

function classroom() {
  const list = scratchFile(LIST, 'week.csv');
  const report = join(dirname(list), 'class.csv');
  const args = (name) => ['quiz', list, '--name', name, '--report', report, '--mistakes', '0'];
  const rows = () => readFileSync(report, 'utf8').split('\r\n').slice(1, -1);
  return { list, report, args, rows, home: scratchFolder() };
}

test('a pipe plays the whole list, and the words lost or hinted go to practice', () => {
  const { list, args, rows, home } = classroom();
  const { stdout, status } = run(args('=Ana'), { input: 'cat\ndgo\n?\nowl\n', home });
  expect(status).toBe(0);
  expect(stdout).toContain('week, word 3 of 3.\nClue: a night bird');
  expect(stdout).toContain('2 of 3 right.\nMissed: dog.');
  expect(rows().map((row) => row.replace(/,\d{4}-\d\d-\d\d,/, ',day,'))).toEqual([
    "'=Ana,cat,won,0,none,day,week,",
    "'=Ana,dog,lost,1,none,day,week,dgo",
    "'=Ana,owl,won,0,1 hint,day,week,",
  ]);
  const practised = run(['--practice', '-w', list], { input: 'dog\nowl\ndgo\ndog\nowl\ndog\n', home }).stdout;
  expect(practised).toContain('You wrote d[go], and it is d[og].');
  expect(practised).toContain('Got right today: dog, owl.\n0 of 3 known.\nCome back tomorrow.');
  expect(run(['learn', list], { input: '', home }).stdout).toContain('Learn: 1 word to go.');
  expect(JSON.parse(run(['stats', '--json'], { home }).stdout).learning).toEqual({ words: 2, known: 0, due: 0 });
});

test('a resumed quiz neither repeats nor drops a row, even with its list gone', () => {
  const { list, args, rows, home } = classroom();
  run(args('Ana'), { input: 'cat\nd\n', home });
  run(args('Rui'), { input: 'z\n' });
  rmSync(list);
  run(['resume'], { input: 'dog\nowl\n', home });
  expect(rows().map((row) => row.slice(0, 7))).toEqual(['Ana,cat', 'Rui,cat', 'Ana,dog', 'Ana,owl']);
});

test('the list itself is refused as the report, before any word', () => {
  const { list } = classroom();
  const { status, stdout, stderr } = run(['quiz', list, '--report', list]);
  expect([status, stdout, readFileSync(list, 'utf8')]).toEqual([1, '', LIST]);
  expect(stderr).toContain('is not a hangwheel report');
});

test('rows that the file refuses to the end are written by resume', async () => {
  const { report, args, rows, home } = classroom();
  const { child, shown, exited } = start(args('Ana'), home);
  await shown('word 1 of 3');
  rmSync(report);
  mkdirSync(report);
  child.stdin.end('cat\ndog\nowl\n');
  expect(await exited).toBe(1);
  expect(run(['resume'], { home }).status).toBe(1);
  rmSync(report, { recursive: true });
  expect(run(['resume'], { home }).stdout).toContain('The waiting rows were written');
  expect(rows()).toHaveLength(3);
  expect(existsSync(`${report}.lock`)).toBe(false);
});

test('a worksheet replaces an earlier one and nothing else', () => {
  const { list } = classroom();
  const sheet = join(dirname(list), 'print.html');
  expect(
    [sheet, sheet, list, `${sheet}.pdf`].map(
      (path) => run(['quiz', list, '--worksheet', path], { input: 'y\n' }).status,
    ),
  ).toEqual([0, 0, 1, 1]);
  expect([readFileSync(sheet, 'utf8').includes('a night bird'), readFileSync(list, 'utf8')]).toEqual([true, LIST]);
});

test("stats reads a class's folder, and its misses are next week's quiz", () => {
  const { list, args } = classroom();
  run(args('Ana'), { input: 'cat\ndgo\nowl\n' });
  const next = join(scratchFolder(), 'next.txt');
  const { stdout, stderr } = run(['stats', dirname(list), '--json', '--missed', next]);
  expect(JSON.parse(stdout).words[0]).toMatchObject({ word: 'dog', misspellings: [{ text: 'dgo', count: 1 }] });
  expect(stderr).toContain('week.csv is not a hangwheel report');
  expect(run(['quiz', next], { input: 'dog\n' }).stdout).toContain('1 of 1 right');
  expect(run(['stats', dirname(list), '--missed', next]).status).toBe(1);
});

test("a climb's code plays through --code and climb --code, and prices come before payment", () => {
  const { list, home } = classroom();
  const fall = 'zz\n'.repeat(12);
  const first = run(['climb', '-w', list], { input: `/clue\n?\n${fall}`, home }).stdout;
  expect(first.match(/buys the clue|That help cost|Clue:/g)).toEqual([
    'buys the clue',
    'buys the clue',
    'That help cost',
    'Clue:',
  ]);
  expect(JSON.parse(run(['stats', '--json'], { home }).stdout).climb).toEqual({ played: 1, best: 0 });
  const [code, answer] = [/--code (\S+)/.exec(first)[1], /answer was "(\w+)"/.exec(first)[1]];
  for (const command of [[], ['climb']]) {
    const { stdout } = run([...command, '--code', code], { input: `${answer}\n${fall}` });
    expect(stdout).toMatch(/To beat: 0\..*You beat your friend.*You +Friend\nScore +\d{3} +0\n/s);
  }
  expect(run(['climb', '--code', code.slice(1)]).status).toBe(2);
});
