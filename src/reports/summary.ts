import { isDay } from '../core/days.ts';
import { TYPED_SEPARATOR } from '../games/hangman/word-result.ts';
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
  const lists = groups(rows, ({ list }) => list).map((tries) => {
    return { list: tries[0].list, date: tries.map(dayOf).find(Boolean) ?? '', ...standing(tries) };
  });
  return { ...standing(rows), lists };
}

/** The words that anybody missed, hardest first. */
export function missedWords({ words }: Standing): string[] {
  return words.filter(({ missed }) => missed > 0).map(({ word }) => word);
}

function standing(rows: readonly ReportRow[]): Standing {
  return {
    pupils: groups(rows, ({ name }) => name)
      .map(pupilSummary)
      .sort(byNeed),
    words: groups(rows, ({ word }) => word)
      .map(wordSummary)
      .sort(byNeed),
  };
}

function pupilSummary(rows: Group<ReportRow>): PupilSummary {
  const lists = groups(rows, ({ list }) => list).map((tries) => ({ list: tries[0].list, ...scoreOf(tries) }));
  const [latest, before] = lists.map(({ won, played }) => Math.round((100 * won) / played)).reverse();
  const words = groups(rows, ({ word }) => word).map((tries) => {
    const { name: _, ...last } = tries.at(-1) as ReportRow;
    return last;
  });
  const change = latest === undefined || before === undefined ? null : latest - before;
  return { name: rows[0].name, ...scoreOf(rows), change, lists, words };
}

function wordSummary(rows: Group<ReportRow>): WordSummary {
  const typed = rows.flatMap((row) => row.typed.split(TYPED_SEPARATOR).filter(Boolean));
  const misspellings = groups(typed, (text) => text).map((same) => ({ text: same[0], count: same.length }));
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

/** Items by a key in which case does not count, in the order in which the keys first come. */
function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): Group<Item>[] {
  const found = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item).toLowerCase();
    const group = found.get(key);
    if (group) group.push(item);
    else found.set(key, [item]);
  }
  return [...found.values()];
}
