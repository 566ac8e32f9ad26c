import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDay } from '../core/days.ts';
import { TYPED_SEPARATOR } from '../games/hangman/word-result.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { listTitle } from '../lists/word-source.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { parseReport } from './parse.ts';
import { mayBeReport, textOf, WORKBOOK } from './report-file.ts';
import type { ReportRow } from './rows.ts';

/** Some tries at words. A word that was lost or left unfinished is a miss. */
export interface Score {
  readonly played: number;
  readonly won: number;
  readonly missed: number;
  /** The tries that took a clue or a hint. */
  readonly helped: number;
  readonly mistakes: number;
}

export interface WordSummary extends Score {
  readonly word: string;
  /** The commonest first. */
  readonly misspellings: readonly { readonly text: string; readonly count: number }[];
}

export interface PupilSummary extends Score {
  readonly name: string;
  /** The lists that they played, oldest first. */
  readonly lists: readonly (Score & { readonly list: string })[];
  /** The share won in their latest list less that in the one before, in percentage points. */
  readonly change: number | null;
  /** Their latest try at each word. */
  readonly words: readonly Omit<ReportRow, 'name'>[];
}

/** Pupils who need most help come first, and so do the hardest words. */
export interface Standing {
  readonly pupils: readonly PupilSummary[];
  readonly words: readonly WordSummary[];
}

export interface ClassSummary extends Standing {
  /** Oldest first. `date` is the list's first day, or empty if no row has one. */
  readonly lists: readonly (Standing & { readonly list: string; readonly date: string })[];
}

/** What a class's rows come to. A row that was handed in more than once counts once. */
export function classSummary(handedIn: readonly ReportRow[]): ClassSummary {
  const rows = groups(handedIn, identity)
    .map((copies) => copies.find(dayOf) ?? copies[0])
    .sort((a, b) => dayOf(a).localeCompare(dayOf(b)));
  const firstDay = (tries: ReportRow[]): string => tries.map(dayOf).find(Boolean) ?? '';
  const lists = groups(rows, 'list').map((tries) => ({
    list: tries[0].list,
    date: firstDay(tries),
    ...standing(tries),
  }));
  return { ...standing(rows), lists };
}

/** The words that anybody missed, hardest first. */
export function missedWords({ words }: Standing): string[] {
  return words.filter(({ missed }) => missed > 0).map(({ word }) => word);
}

function standing(rows: readonly ReportRow[]): Standing {
  const pupils = groups(rows, 'name').map(pupilSummary).sort(byNeed);
  return { pupils, words: groups(rows, 'word').map(wordSummary).sort(byNeed) };
}

function pupilSummary(rows: Group<ReportRow>): PupilSummary {
  const lists = groups(rows, 'list').map((tries) => ({ list: tries[0].list, ...scoreOf(tries) }));
  const [latest, before] = lists.map(({ won, played }) => Math.round((100 * won) / played)).reverse();
  const words = groups(rows, 'word').map((tries) => {
    const { name: _, ...last } = tries.at(-1) as ReportRow;
    return last;
  });
  const change = latest === undefined || before === undefined ? null : latest - before;
  return { name: rows[0].name, ...scoreOf(rows), change, lists, words };
}

function wordSummary(rows: Group<ReportRow>): WordSummary {
  const typed = rows.flatMap((row) => row.typed.split(TYPED_SEPARATOR).filter(Boolean));
  const misspellings = groups(typed, String).map((same) => ({ text: same[0], count: same.length }));
  return { word: rows[0].word, ...scoreOf(rows), misspellings: misspellings.sort((a, b) => b.count - a.count) };
}

function scoreOf(rows: readonly ReportRow[]): Score {
  const won = rows.filter(({ result }) => result === 'won').length;
  const mistakes = rows.reduce((sum, row) => sum + row.mistakes, 0);
  return { played: rows.length, won, missed: rows.length - won, helped: rows.filter(tookHelp).length, mistakes };
}

export function tookHelp({ help }: Pick<ReportRow, 'help'>): boolean {
  return help !== '' && help !== 'none';
}

function byNeed(a: Score, b: Score): number {
  const more = (figure: keyof Score): number => b[figure] / b.played - a[figure] / a.played;
  return more('missed') || more('helped') || more('mistakes');
}

/**
 * A spreadsheet may have saved one copy's 2026-03-09 as 9/3/26, so a date counts only by its numbers. The
 * list of an old row, which has no date, is only a guess.
 */
function identity({ name, word, result, mistakes, help, date, list, typed }: ReportRow): string {
  const numbers = date.match(/\d+/g)?.map((number) => Number(number) % 100);
  return [name, word, result, mistakes, help, numbers?.sort(), date && list, typed].join('\n');
}

/** Rows with no date, or one that a spreadsheet has rewritten, are the older ones. They keep their order. */
function dayOf({ date }: ReportRow): string {
  return isDay(date) ? date : '';
}

type Group<Item> = [Item, ...Item[]];

/** Items by a field or a key in which case does not count, in the order in which the keys first come. */
function groups<Item>(items: readonly Item[], by: keyof Item | ((item: Item) => string)): Group<Item>[] {
  const found = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = String(typeof by === 'function' ? by(item) : item[by]).toLowerCase();
    const group = found.get(key);
    if (group) group.push(item);
    else found.set(key, [item]);
  }
  return [...found.values()];
}

/**
 * Reads files, and folders with their subfolders, since a class's hand-ins often come in a folder a pupil.
 * `passedOver` has a sentence for each other file.
 */
export function readReports(paths: readonly string[], text: Catalogue): { rows: ReportRow[]; passedOver: string[] } {
  const say = text.classSummary.passedOver;
  const found = { rows: [] as ReportRow[], passedOver: [] as string[] };
  const seen = new Set<string>();

  function read(path: string): void {
    const real = realpathSync(path);
    if (seen.has(real)) return;
    seen.add(real);
    if (statSync(path).isDirectory()) {
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) tryReading(join(path, name));
      return;
    }
    const report = mayBeReport(path) && !WORKBOOK.test(path) && parseReport(textOf(readFileSync(path)) ?? '');
    if (!report) return void found.passedOver.push(say['not-a-report'](tidyText(path)));
    // Old rows name no list. A class's file is likely to be named for one, and one pupil's file for the pupil.
    const list = new Set(report.rows.map(({ name }) => name)).size > 1 ? listTitle({ file: path }) : '';
    for (const row of report.rows) found.rows.push({ ...row, list: row.list || (row.date ? '' : list) });
  }

  function tryReading(path: string): void {
    try {
      read(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === undefined) throw error;
      found.passedOver.push(say.unreadable(tidyText(path)));
    }
  }

  for (const path of paths) tryReading(path);
  return found;
}
