import type { Entry } from '../engine/entry.ts';
import { dayNumber } from './days.ts';
import { readPack } from './pack-reader.ts';
import { packLanguage, packSource } from './word-source.ts';

/** The date of the first entry of every daily.txt, a Saturday. */
export const CALENDAR_START = '2026-12-26';

/** The word of a date, given as YYYY-MM-DD. */
export function dailyEntry(lang: string, day: string): Entry {
  const index = dayNumber(day) - dayNumber(CALENDAR_START);
  const archive = index < 0 ? readPack(packLanguage(lang), 'daily-archive') : [];
  if (archive.length > 0) return archive.at(dayNumber(day) % archive.length) as Entry;
  return calendarEntry(packSource(lang, 'daily').entries, index);
}

/** Beyond either end a calendar repeats in whole weeks, so that each weekday keeps its difficulty. */
export function calendarEntry<Item>(calendar: readonly Item[], index: number): Item {
  const cycle = calendar.length - (calendar.length % 7) || calendar.length;
  return calendar[index] ?? (calendar[((index % cycle) + cycle) % cycle] as Item);
}
