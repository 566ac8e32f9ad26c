import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, NODE, run } from '../command.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

test('--version and --help', () => {
  expect(run(['--version'])).toEqual({
    status: 0,
    stdout: `${JSON.parse(readFileSync('package.json')).version}\n`,
    stderr: '',
  });
  expect(run(['--help'])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/wheel.*--words.*Examples:/s),
    stderr: '',
  });
});

test.each(['', 'wheel', 'climb', 'quiz', 'host', 'join', 'resume', 'stats', 'words', 'solve'])(
  'the help of "%s" fits one screen, and explains every flag that it names',
  (name) => {
    const [brief, whole] = ['--help', '--help-all'].map((flag) => run([name, flag].filter(Boolean)).stdout);
    const lines = brief.trimEnd().split('\n');
    expect([lines.length < 24, lines.filter((line) => line.length > 79)]).toEqual([true, []]);
    const explained = (help) => help.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm);
    expect(explained(brief)).toEqual(expect.arrayContaining(brief.match(/--[\w-]+/g)));
    expect(brief.includes('--help-all')).toBe(brief !== whole);
    expect(explained(brief).includes('--mistakes') || !['', 'quiz'].includes(name)).toBe(true);
  },
);

test.each([
  ['-m 100', '--mistakes'],
  ['-m 1.5', '--mistakes'],
  ['-i -1', '--index'],
  ['--art tank', '--art'],
  ['--level x', '--level'],
  ['-c nothing', '--category', 'Animals'],
  ['--lang de', '--lang', '--words'],
  ['--lang ../en', '--lang'],
  ['--daily 2026-02-30', '--daily'],
  ['--code ABCDE', '--code', 'mistyped'],
  ['--daily --seed 1', '--daily', '--seed'],
  ['--practice --evil', '--practice', '--evil'],
  ['--secret -w list.txt', '--secret', '--words'],
  ['--wrods', '--wrods', '--words'],
  ['list.txt', 'list.txt', '--words'],
  ['--evil wheel', '--evil', 'wheel'],
  ['wheel --players Ana', '--players'],
  ['wheel --rounds 2', '--rounds', '--rules'],
  ['solve a__le --missed a', '--missed'],
  ['--art \x1b[2J', '--art'],
])('%j is wrong usage', (line, ...named) => {
  const { status, stdout, stderr } = run(line.split(' '));
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^hangwheel: \P{Cc}+\n$/u)]);
  for (const name of named) expect(stderr).toContain(name);
});

test.each([
  [['-w', 'gone.txt'], /gone.txt does not exist/],
  [['wheel', '--phrases', 'src'], /src is a folder/],
  [['words', 'test/fixtures/word-files/broken.xlsx'], /broken.xlsx .* no workbook/],
  [['solve', 'a_', '-l', 'fi', '-w', 'gone.txt'], /gone.txt: tiedostoa ei ole/],
])('%j is a file that cannot be used', (args, message) => {
  expect(run(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('a flag may come before its command', () => {
  expect(run(['--lang', 'fi', 'wheel']).stdout).toContain('Taulu:');
});

test.skipIf(process.platform === 'win32')('a pipe works as the file, and an endless one is refused', () => {
  const bash = (source) =>
    spawnSync('bash', ['-c', `"$0" "$1" --no-save -w <(${source})`, NODE, BIN], { input: '', encoding: 'utf8' });
  expect(bash('echo otter').stdout).toContain('_____ (0/6');
  expect(bash('yes otter')).toMatchObject({ status: 1, stderr: expect.stringContaining('64 MB') });
});

describe('words', () => {
  const file = () => scratchFile('Clue;Word\nBarks;dog\n;123\n;DOG\n', 'list.csv');

  test('says how a file is read', () => {
    expect(run(['words', file()]).stdout).toMatch(
      /CSV \(;\).*UTF-8.*Clue, Word.*Entries +2.*Duplicates +1.*line 3: has no letter/s,
    );
    expect(JSON.parse(run(['words', file(), '--json']).stdout)).toMatchObject({
      entries: [
        { answer: 'dog', clue: 'Barks', category: null },
        { answer: 'DOG', clue: null, category: null },
      ],
      skipped: [{ line: 3, reason: 'no-letter' }],
    });
  });
});

describe('solve', () => {
  const json = (...args) => JSON.parse(run(['solve', ...args, '--json']).stdout);

  test('shows the best letters and the words that fit', () => {
    expect(run(['solve', 'a__le', '--missed', 'xz']).stdout).toMatch(/^Try \w: \d+ words fit.*\d+%.*a__le: .*apple/s);
  });

  test("uses a user's list alone, with phrases", () => {
    const list = scratchFile('apple\nample\nangle\nice cream\n');
    expect(json('a__le', '--missed', 'n', '-w', list)).toEqual({
      letter: 'p',
      candidates: 2,
      words: ['apple', 'ample'],
    });
    expect(json('i__', '_r___', '-w', list).words).toEqual(['ice cream']);
  });

  test('shows no obscenity, from the dictionary or from a list', () => {
    const fromDictionary = json('shi_').words;
    expect([fromDictionary.includes('ship'), fromDictionary.includes('shit')]).toEqual([true, false]);
    expect(json('shi_', '-w', scratchFile('ship\nshit\n')).words).toEqual(['ship']);
  });
});

test('resume and practice say when there is nothing to do', () => {
  const home = scratchFolder();
  expect(run(['resume'], { home })).toEqual({
    status: 0,
    stdout: expect.stringContaining('nothing to resume'),
    stderr: '',
  });
  expect(run(['--practice'], { home })).toEqual({
    status: 0,
    stdout: expect.stringContaining('Nothing to practise'),
    stderr: '',
  });
});
