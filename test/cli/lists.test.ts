import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { listIfStillThere } from '../../src/lists/list-file.ts';
import { NODE, run, start } from '../command.ts';
import { playerWith } from '../player.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const sample = (name) => resolve('test/fixtures/word-files', name);
const json = (...args) => JSON.parse(run(['words', ...args, '--json']).stdout);

test('every garbled answer is warned of', () => {
  const { warnings } = json(scratchFile('StraÃŸe\nKÃ¤se\nHaus'));
  expect(warnings.filter(({ type }) => type === 'garbled').map(({ lines }) => lines)).toEqual([[1], [2]]);
});

test("--evil judges a list by its own language's blocklist", () => {
  const entry = '<entry id="0"><translation id="0"><text>vittu</text></translation></entry>';
  const kvtml = `<kvtml version="2.0"><identifiers><identifier id="0"><locale>fi</locale></identifier></identifiers><entries>${entry}</entries></kvtml>`;
  const { status, stderr } = run(['--evil', '--words', scratchFile(kvtml, 'list.kvtml')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('only words that --evil never chooses')]);
});

test('words shows the first entries, what it decided and what looks wrong', () => {
  const file = scratchFile(
    'Week 3 words\n\n1. otter - otters swim\n2. colour/color - red\n3. cоw - moos\n4. Otter - dives',
  );
  const { stdout } = run(['words', file]);
  for (const part of [
    /Title +Week 3 words/,
    /First entries\n +otter +otters swim/,
    /Lines split at +-/,
    /clue holds the answer:\n +line 3: otter/,
    /mixes scripts:\n +line 5/,
    /colour \/ color +red/,
    /lines 3, 6: otter/,
  ]) {
    expect(stdout).toMatch(part);
  }
  expect(json(file).warnings).toContainEqual({ type: 'duplicate', answer: 'otter', lines: [3, 6] });
});

test("a KVTML file's title is shown, and its language is used unless --lang is given", () => {
  const file = scratchFile('<kvtml title="Dyr"><e><o l="fi">yö</o></e></kvtml>', 'a.kvtml');
  const play = (...args) => run(['-w', file, '--no-save', ...args], { input: 'o\n' });
  expect([json(file).lang, json(file, '--lang', 'en').lang]).toEqual(['fi', 'en']);
  expect(play().stderr + play().stdout).toContain('List: Dyr');
  expect(play().stdout).not.toContain('_ö');
  expect(play('--lang', 'en').stdout).toContain('_ö');
});

test('the overrides work in play and in solve, and resume reads the file the same way', async () => {
  const file = scratchFile(Buffer.from('x;\xbf\xf3\xb3w\ny;\xbf\xf3\xb3wie', 'latin1'), 'list.dat');
  const flags = ['-w', file, '--format', 'csv', '--columns', '-,answer', '--encoding', 'cp1250'];
  expect(run(['solve', '____', ...flags]).stdout).toContain('żółw');
  const home = scratchFolder();
  expect(run([...flags, '--index', '0'], { home, input: 'w\n' }).stdout).toContain('___w');
  const saved = playerWith({ home }).saves.latestUnfinished();
  expect((await listIfStillThere(saved ?? {}))?.entries.map(({ answer }) => answer)).toEqual(['żółw', 'żółwie']);
});

test('a doubt is refused from a pipe, is reported by words, and is settled by a flag', () => {
  const file = scratchFile('front - edessä\nback - takana');
  expect(run(['-w', file], { input: '' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--header or --no-header'),
  });
  expect(json(file).doubts).toEqual([
    { cause: 'header', line: 1, text: 'front | edessä', flags: ['--header', '--no-header'] },
  ]);
  expect(json(file, '--no-header', '--separator', ' - ')).toMatchObject({
    entries: [{ answer: 'front' }, {}],
    doubts: [],
  });
});

test.each([
  [['--no-header'], '--no-header says how'],
  [['words', 'a.txt', '--format', 'pdf'], 'Choose one of: text'],
  [['words', 'a.txt', '--columns', 'clue'], 'answer=3'],
  [['words', 'a.txt', '--encoding', 'klingon'], 'windows-1250'],
  [['--format', 'csv'], 'Name its file'],
])('%j is a usage error', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends a read that is under way', async () => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const { child, exited } = start(['-w', pipe]);
  // This returns once the game has opened the pipe, whose end then never comes.
  const writer = openSync(pipe, 'w');
  child.kill('SIGINT');
  expect(await exited).toBe('SIGINT');
  closeSync(writer);
});

test('the built library reads every format, and loads a parser only when a file needs it', () => {
  const expected = JSON.parse(readFileSync(sample('expected.json'), 'utf8'));
  const names = [
    'untidy.txt',
    'titled.csv',
    'list.yml',
    'table.md',
    'map.json',
    'anki-html.txt',
    'v2.kvtml',
    'sheets.xlsx',
  ];
  const script = `
    import { createRequire } from 'node:module';
    import { WordGame } from '${pathToFileURL('dist/index.js')}';
    const loaded = () => Object.keys(createRequire(process.cwd()).cache).length;
    console.log(JSON.stringify(${JSON.stringify(names.map(sample))}.map((file) => {
      const [before, game] = [loaded(), new WordGame(file)];
      game.initGame(0, 0);
      return [game.guess('qq').getWord(), loaded() > before];
    })));`;
  const { stdout } = spawnSync(NODE, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(JSON.parse(stdout)).toEqual(names.map((name, at) => [expected[name].answers[0], at > 0]));
});
