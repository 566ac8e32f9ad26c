import { readFileSync } from 'node:fs';
import type { Entry } from '../engine/entry.ts';
import { packFile } from './pack-files.ts';
import type { WordSource } from './word-source.ts';

/** The word of a day counted from 1970-01-01. The calendar is a file of its own, so the pack can grow freely. */
export function dailyEntry(pack: WordSource, day: number): Entry {
  const path = packFile(pack.lang ?? 'en', 'daily-archive.txt');
  if (!path) throw new Error(`The ${pack.lang} pack has no daily-archive.txt.`);
  const calendar = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
  const [answer = '', clue = '', category = ''] =
    calendar
      .slice(1)
      .at(day % (calendar.length - 1))
      ?.split('\t') ?? [];
  return { answer, clue, category };
}
