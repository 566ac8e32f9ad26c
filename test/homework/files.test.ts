import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { listText } from '../../src/homework/files.ts';
import { ListReader } from '../../src/lists/reader/list-reader.ts';
import { walk } from '../player/menus/walk.ts';
import { scratchFile } from '../scratch.ts';

const MISSED = [
  ['cat', 'dog'],
  ['one, two, three'],
  ['yes, please', 'no, thanks'],
  ['word', 'clue'],
  ['say "hi", then go'],
  ['-ing', '-ed'],
  ["'tis"],
];

test.each(['txt', 'csv', 'tsv', 'json'])("next week's list reads back word for word from .%s", (ending) => {
  for (const words of MISSED) {
    const file = `next.${ending}`;
    const text = listText(
      words.map((answer) => ({ answer, clue: '' })),
      file,
    );
    expect.soft(new ListReader(Buffer.from(text), file).read({}).entries.map(({ answer }) => answer)).toEqual(words);
  }
});

async function forTeachers() {
  const list = scratchFile('word,clue\ncat,a pet\ndog,it barks\n', 'week 3.csv');
  const menus = await walk();
  await menus.choose('My lists');
  await menus.fill('Open a file', list);
  await menus.choose('Open a file', 'For teachers');
  return { ...menus, beside: (name) => join(dirname(list), name), said: () => menus.stack.page.lines().join('\n') };
}

test("a list's page writes homework and sheets beside the list, and says where", async () => {
  const menus = await forTeachers();
  await menus.choose('For children');
  const setups = [];
  for (const [label, name] of [
    ['Homework page', 'week-3-homework-page.html'],
    ['Spelling test', 'week-3-spelling-test.html'],
    ['Sheets to print', 'week-3-sheets-to-print.html'],
  ]) {
    await menus.choose(label);
    expect(menus.said()).toContain(`Saved ${menus.beside(name)}.`);
    const [, data] = /data-homework="(.*?)"/.exec(readFileSync(menus.beside(name), 'utf8')) ?? [];
    if (data) setups.push(JSON.parse(atob(data)).setup);
    await menus.back();
  }
  expect(setups.map(({ isGentle, isSpelling }) => [isGentle, isSpelling])).toEqual([
    [true, undefined],
    [true, true],
  ]);
});

test("somebody's own file is replaced only after a yes", async () => {
  const menus = await forTeachers();
  const page = menus.beside('week-3-homework-page.html');
  writeFileSync(page, 'mine');
  await menus.choose('Homework page');
  await menus.answer('n');
  expect(readFileSync(page, 'utf8')).toBe('mine');
  await menus.choose('Homework page');
  await menus.answer('y');
  expect(readFileSync(page, 'utf8')).toContain('data-homework');
});

test("a folder of reports shows who needs help, and its misses keep their clues in next week's list", async () => {
  const menus = await forTeachers();
  expect((await menus.choose('Who needs help', 'week 3.csv')).refuse).toMatch(/is not a hangwheel report/);
  writeFileSync(menus.beside('ana.csv'), 'name,word,result,mistakes,help\nAna,cat,won,0,none\nAna,dog,lost,7,none\n');
  await menus.choose('Read this whole folder', 'Show the results');
  expect(menus.said()).toMatch(/Ana +50%/);
  await menus.back();
  await menus.choose("Write next week's list");
  expect(readFileSync(menus.beside('week-3-missed-words.csv'), 'utf8')).toMatch(
    /^\ufeffword[,;]clue\r\ndog[,;]it barks\r\n$/,
  );
});
