import { readFileSync } from 'node:fs';
import { packFile } from './pack-files.ts';
import type { Entry } from './reader/word-list.ts';
import type { WordSource } from './word-source.ts';

/** The word of a day counted from 1970-01-01. The calendar is a file of its own, so the pack can grow freely. */
export function dailyEntry(pack: WordSource, day: number): Entry {
  const path = packFile(pack.lang ?? 'en', 'daily.txt');
  if (!path) throw new Error(`The ${pack.lang} pack has no daily.txt.`);
  const calendar = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
  const answer = calendar.at(day % calendar.length) ?? '';
  return pack.entries.find((entry) => entry.answer === answer) ?? { answer, clue: '', category: '' };
}
