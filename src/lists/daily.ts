import { readFileSync } from 'node:fs';
import { dayNumber } from '../core/days.ts';
import type { Entry } from '../core/entry.ts';
import { ownPackFile } from './pack-files.ts';
import { readPack } from './pack-reader.ts';
import { packLanguage, packSource } from './word-source.ts';

/** The date of the first entry of every daily.txt, a Saturday. */
export const CALENDAR_START = '2026-12-26';

export const PARS_FILE = 'pars.txt';

const archives = new Map<string, Entry[]>();
const parFiles = new Map<string, string>();

function archiveOf(lang: string): Entry[] {
  const archive = archives.get(lang) ?? readPack(lang, 'daily-archive');
  archives.set(lang, archive);
  return archive;
}

/** The word of a date, given as YYYY-MM-DD. */
export function dailyEntry(lang: string, day: string): Entry {
  const index = dayNumber(day) - dayNumber(CALENDAR_START);
  const archive = index < 0 ? archiveOf(packLanguage(lang)) : [];
  if (archive.length > 0) return archive.at(dayNumber(day) % archive.length) as Entry;
  return calendarEntry(packSource(lang, 'daily').entries, index);
}

/** Beyond either end a calendar repeats in whole weeks, so that each weekday keeps its difficulty. */
export function calendarEntry<Item>(calendar: readonly Item[], index: number): Item {
  const cycle = calendar.length - (calendar.length % 7) || calendar.length;
  return calendar[index] ?? (calendar[((index % cycle) + cycle) % cycle] as Item);
}

/** Every word that some date has, in order. */
export function dailyAnswers(lang: string): string[] {
  const entries = [...archiveOf(lang), ...packSource(lang, 'daily').entries];
  return [...new Set(entries.map(({ answer }) => answer))].sort();
}

/** The solver's mistakes on a daily word. The file is searched and not parsed, as the first frame waits for this. */
export function parOf(lang: string, answer: string): number | undefined {
  const path = ownPackFile(lang, PARS_FILE);
  if (path === undefined) return undefined;
  const rows = parFiles.get(path) ?? readFileSync(path, 'utf8');
  parFiles.set(path, rows);
  const start = `\n${answer}\t`;
  const at = rows.indexOf(start);
  return at < 0 ? undefined : Number(rows[at + start.length]);
}
