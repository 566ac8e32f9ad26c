import { dayNumber } from '../core/days.ts';
import type { Entry } from '../core/game.ts';
import { primaryLanguage } from '../core/letters/languages.ts';
import { type PackFiles, type PackKind, packLanguage, parentLanguage, resolveLanguage } from '../core/packs.ts';
import { parseBlocklist } from './blocklist.ts';
import { type Dictionary, decodeDictionary, decodePairs, type Pairs, TIERS } from './dictionary.ts';
import { answerKey, type WordSource } from './word-source.ts';

/** The date of the first entry of every daily.txt, a Saturday. */
export const CALENDAR_START = '2026-12-26';
export const PARS_FILE = 'pars.txt';

/** The built-in words, dictionaries and blocklists of every language. Each file is read when it is first needed. */
export class Packs {
  readonly #files: PackFiles;
  readonly #loaded = new Map<string, unknown>();

  constructor(files: PackFiles) {
    this.#files = files;
  }

  /** A language with no packs gets the English one. */
  list(tag: string, kind: PackKind): WordSource {
    const lang = packLanguage(tag);
    // What was dealt from the standard pack is stored under this name.
    const name = `${lang} ${kind === 'standard' ? 'words' : kind}`;
    const list = this.#once(name, () => ({ name, lang, skipped: 0, entries: this.entries(lang, kind) }));
    if (list.entries.length === 0) throw new Error(`words/${lang}/${kind}.txt is missing. Install hangwheel again.`);
    return list;
  }

  /** The word of a date, given as YYYY-MM-DD. */
  dailyEntry(lang: string, day: string): Entry {
    const index = dayNumber(day) - dayNumber(CALENDAR_START);
    const archive = index < 0 ? this.entries(packLanguage(lang), 'daily-archive') : [];
    if (archive.length > 0) return archive.at(dayNumber(day) % archive.length) as Entry;
    return calendarEntry(this.list(lang, 'daily').entries, index);
  }

  /** Every word that some date has, in order. */
  dailyAnswers(lang: string): string[] {
    const entries = [...this.entries(lang, 'daily-archive'), ...this.list(lang, 'daily').entries];
    return [...new Set(entries.map(({ answer }) => answer))].sort();
  }

  /** The solver's mistakes on a daily word. */
  parOf(lang: string, answer: string): number | undefined {
    const read = (): Map<string, number> =>
      new Map(this.rows(lang, PARS_FILE).map(([word = '', par]) => [word, Number(par)]));
    return this.#once(`${lang} pars`, read).get(answer);
  }

  /** Whether any word of a text is on the language's blocklist. A language without one gets the English list. */
  blocklist(tag: string): (text: string) => boolean {
    const lang = packLanguage(tag);
    return this.#once(`${lang} blocklist`, () => parseBlocklist(this.blocklistSource(lang)));
  }

  /** A regional folder's list adds to its parent's. */
  blocklistSource(lang: string): string {
    const folders = [parentLanguage(lang), lang].filter(Boolean);
    return folders.map((folder) => this.#files.read(`${folder}/blocklist.txt`)).join('\n');
  }

  /** A language's dictionary, if it has one. */
  dictionary(lang: string, tiers: number = TIERS): Dictionary | undefined {
    const path = this.#pathOf(lang, 'dictionary.br');
    if (path === undefined) return undefined;
    return this.#once(`${path} ${tiers}`, () => decodeDictionary(() => this.#files.read(path), tiers));
  }

  /**
   * A bot's vocabulary lacks the rarest tier. It reads words of many lengths in one game, and in Portuguese that tier
   * alone would take 30 MB.
   */
  botDictionary(lang: string): Dictionary | undefined {
    return this.dictionary(lang, TIERS - 1);
  }

  /** The words that go together in a language, if that is known. */
  pairs(lang: string): Pairs | undefined {
    const path = this.#pathOf(lang, 'pairs.br');
    return path === undefined ? undefined : decodePairs(() => this.#files.read(path));
  }

  /** A pack's entries. A regional folder adds to its parent's, replaces some and leaves some out. */
  entries(lang: string, pack: string): Entry[] {
    const own = this.ownEntries(lang, pack);
    const parent = parentLanguage(lang);
    if (parent === undefined) return own;

    const inherited = byAnswer(this.ownEntries(parent, pack));
    const renamed = new Map(this.rows(lang, 'categories.txt').map(([old = '', name = '']) => [old, name]));
    const inRegion = (entry: Entry): Entry => ({ ...entry, category: renamed.get(entry.category) ?? entry.category });
    // Merging would move a calendar's dates. Instead, a line with only an answer takes its parent's clue and category.
    if (pack === 'daily' && own.length > 0)
      return own.map((entry) => inRegion(entry.clue ? entry : (inherited.get(answerKey(entry)) ?? entry)));
    if (!pack.startsWith('daily'))
      for (const [answer = ''] of this.rows(lang, 'left-out.txt')) inherited.delete(answer.toLowerCase());
    return [...new Map([...inherited, ...byAnswer(own)]).values()].map(inRegion);
  }

  ownEntries(lang: string, pack: string): Entry[] {
    const rows = this.rows(lang, `${pack}.txt`);
    const header = rows.shift() ?? [];
    const [clue, category] = [header.indexOf('clue'), header.indexOf('category')];
    return rows.map((row) => ({ answer: row[0] ?? '', clue: row[clue] ?? '', category: row[category] ?? '' }));
  }

  /** The tab-separated rows of a file in a language's own folder, without comments. None if there is no such file. */
  rows(lang: string, name: string): string[][] {
    const path = `${resolveLanguage(lang)}/${name}`;
    const lines = this.#files.has(path) ? this.#files.read(path).split(/\r?\n/) : [];
    return lines.filter((line) => line !== '' && !line.startsWith('#')).map((line) => line.split('\t'));
  }

  /** A file in a language's folder, or else in its parent's. */
  #pathOf(lang: string, name: string): string | undefined {
    const paths = [resolveLanguage(lang), primaryLanguage(lang)].map((folder) => `${folder}/${name}`);
    return paths.find((path) => this.#files.has(path));
  }

  #once<Value>(key: string, load: () => Value): Value {
    if (!this.#loaded.has(key)) this.#loaded.set(key, load());
    return this.#loaded.get(key) as Value;
  }
}

/** Beyond either end a calendar repeats in whole weeks, so that each weekday keeps its difficulty. */
export function calendarEntry<Item>(calendar: readonly Item[], index: number): Item {
  const cycle = calendar.length - (calendar.length % 7) || calendar.length;
  return calendar[index] ?? (calendar[((index % cycle) + cycle) % cycle] as Item);
}

function byAnswer(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [answerKey(entry), entry]));
}
