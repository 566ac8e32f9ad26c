import { isDay, today } from '../core/days.ts';
import type { Entry } from '../core/game.ts';
import { hasPack, PACK_KINDS, PACK_LANGUAGES, type PackKind, resolveLanguage } from '../core/packs.ts';
import { checkOptions, checkText } from './arguments.ts';
import { type FileOptions, packsFor, readEntries } from './node-files.ts';

export type { Entry, FileOptions, PackKind };

/** The entries of a built-in pack, in a language that has them: en, es, fi, pt or pt-BR. */
export async function loadPack(lang: string, pack: PackKind = 'standard'): Promise<Entry[]> {
  if (!PACK_KINDS.includes(pack)) throw new RangeError(`pack must be one of: ${PACK_KINDS.join(', ')}.`);
  const folder = checkedPackLanguage(lang);
  return (await packsFor(folder, [pack])).entries(folder, pack);
}

/** The word that `hangwheel --daily` deals on a day: YYYY-MM-DD, or a moment of it on the local calendar. */
export async function dailyWord(date: string | Date = new Date(), lang = 'en'): Promise<Entry> {
  const day = date instanceof Date && !Number.isNaN(date.getTime()) ? today(date) : date;
  if (typeof day !== 'string' || !isDay(day))
    throw new RangeError('date must be a real date, as YYYY-MM-DD or a Date.');
  const folder = checkedPackLanguage(lang);
  return { ...(await packsFor(folder, ['daily', 'daily-archive'])).dailyEntry(folder, day) };
}

/** The entries of a word file, in its order. It needs Node. */
export async function readWordList(file: string, options: FileOptions = {}): Promise<Entry[]> {
  checkText('file', file);
  checkOptions(options);
  return readEntries(file, options);
}

function checkedPackLanguage(lang: string): string {
  checkText('lang', lang);
  if (hasPack(lang)) return resolveLanguage(lang);
  throw new RangeError(`There are no built-in words in "${lang}". Choose from: ${PACK_LANGUAGES.join(', ')}.`);
}
