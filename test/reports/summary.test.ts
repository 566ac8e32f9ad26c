import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classSummary, missedWords, readReports } from '../../src/reports/summary.ts';
import { summaryLines } from '../../src/reports/summary-lines.ts';
import { catalogue } from '../../src/text/catalogues/en/index.ts';
import { widthOf } from '../../src/text/layout.ts';
import { scratchFolder } from '../scratch.ts';

const HEADER = 'name,word,result,mistakes,help,date,list,typed\n';
const WEEK_2 = `${HEADER}Ana,friend,won,0,none,2026-03-09,week2,
Ana,island,won,1,1 hint,2026-03-09,week2,iland
'=Bo,friend,unfinished,0,none,2026-03-09,week2,
'=Bo,Island,lost,7,none,2026-03-09,week2,eyeland | Iland
`;

function handedIn() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'late'));
  writeFileSync(join(folder, 'class.csv'), WEEK_2);
  writeFileSync(join(folder, 'late', 'copy.csv'), WEEK_2.replaceAll('2026-03-09', '9/3/26').replaceAll(',', ';'));
  writeFileSync(join(folder, 'week1.csv'), 'name,word,result,mistakes,help\nana,cat,lost,7,none\n=Bo,cat,won,2,clue\n');
  writeFileSync(join(folder, 'football.csv'), 'team,against,result,goals,ground\nLeeds,Hull,won,3,home\n');
  const { rows, passedOver } = readReports([folder, join(folder, 'gone.csv')], catalogue);
  return { summary: classSummary(rows), passedOver, folder };
}

test('a row counts once however it was handed in, old reports count too, and other files are named', () => {
  const { summary, passedOver, folder } = handedIn();
  expect(summary.pupils).toMatchObject([
    { name: '=Bo', played: 3, won: 1, change: -100 },
    { name: 'ana', played: 3, won: 2, change: 100 },
  ]);
  expect(missedWords(summary)).toEqual(['cat', 'island', 'friend']);
  expect(summary.words[1].misspellings).toEqual([
    { text: 'iland', count: 2 },
    { text: 'eyeland', count: 1 },
  ]);
  expect(passedOver).toEqual([
    `${join(folder, 'football.csv')} is not a hangwheel report, and was passed over.`,
    `${join(folder, 'gone.csv')} cannot be read. Check its name and permissions.`,
  ]);
});

test('a word that two lists share counts in each, even on one day', () => {
  const row = {
    name: 'Ana',
    word: 'cat',
    result: 'won' as const,
    mistakes: 0,
    help: 'none',
    date: '2026-03-09',
    typed: '',
  };
  expect(classSummary(['pets', 'animals'].map((list) => ({ ...row, list }))).words).toMatchObject([{ played: 2 }]);
});

test('the summary is a grid, sentences for a screen reader, or ASCII', () => {
  const shown = (manner) => summaryLines(handedIn().summary, catalogue, { width: 80, manner }).join('\n');
  expect(shown('drawn')).toContain('           1  2\n=Bo   0%   ✗  ?\nAna 100%   ○  ·\n');
  expect(shown('drawn')).toMatch(/1 +island +1\/2 ■{5}·{5} +iland ×2, eyeland\n.*=Bo +100% +0% +↓ 100/s);
  expect(shown('spoken')).toContain('=Bo: 0 of 2 right. Missed: friend, Island.');
  expect(shown('spoken')).toContain('island: missed in 1 of 2 tries. Written as: iland, eyeland.');
  expect(shown('ascii')).toMatch(/^[\n -~]+$/);
});

test.each([40, 80])('30 pupils and 20 words fit %i columns, with every mark shown', (width) => {
  const rows = Array.from({ length: 1200 }, (_, i) => ({
    ...{ name: `${i % 30} Maria-Fernanda 田中 Oliveira`, word: `a long phrase to spell, number ${Math.floor(i / 30)}` },
    ...{
      result: 'lost' as const,
      mistakes: 1,
      help: 'none',
      date: '',
      list: `Spelling, week ${Math.floor(i / 600)}`,
      typed: 'x'.repeat(60),
    },
  }));
  const lines = summaryLines(classSummary(rows), catalogue, { width, manner: 'drawn' });
  expect(lines.filter((line) => widthOf(line) > width)).toEqual([]);
  expect(lines.join('').match(/✗(?! missed)/g)).toHaveLength(1200);
});
