// Whether the first rows of a table are entries, or a header and a title.

import { blocksOf, doubtAt, filledCells, firstCell, firstFilled, type Row, type Section } from './document.ts';
import { MAX_COLUMNS, SAMPLE_ROWS } from './limits.ts';
import { isKnownHeader, LIST_NAME, namesAList, PARTIAL, recogniseName } from './names.ts';
import { hasLetter } from './tidy.ts';
import { isAllCapitals, isBlank, isOneWord, isShort, startsLower, startsUpper, wordCount } from './traits.ts';
import type { Doubt } from './word-list.ts';

export interface Top {
  /** How many rows stand above the entries. */
  readonly count: number;
  /** Whether the last of those names the columns. The others are a title and instructions. */
  readonly isHeader?: boolean;
  readonly doubt?: Doubt | undefined;
}

/** A header may be this far down, under a title and instructions. */
const TOP_ROWS = 10;

export function findTop(section: Section, chosen: boolean | undefined): Top {
  const rows = section.rows.slice(0, SAMPLE_ROWS);
  const top = rows.slice(0, TOP_ROWS);
  const firstWide = top.findIndex((row) => filledCells(row).length > 1);
  const wideAt = Math.max(0, firstWide);
  const title = { count: Number(wideAt === 1 && namesAList(firstFilled(rows[0]))) };
  if (chosen === false) return title;
  const isTable = !section.isTyped || /^[,;|]$/.test(section.separator ?? '');

  const knownAt = top.findIndex(({ cells }) => isKnownHeader(cells));
  const isAbove = (row: Row): boolean =>
    filledCells(row).length < filledCells(rows[knownAt]).length ||
    namesAList(firstFilled(row)) ||
    firstFilled(row).endsWith(':');
  if (knownAt >= 0 && rows.slice(0, knownAt).every(isAbove)) {
    // `front - back` is as likely a pair of words, and a word above a header may be an entry.
    const isUnsure = startsLower(firstFilled(rows[0])) && (knownAt > 0 || !(isTable || section.separator === 'tab'));
    return { count: knownAt + 1, isHeader: true, doubt: isUnsure ? doubtAt('header', rows[0]) : undefined };
  }

  const [first, ...below] = rows.slice(wideAt);
  const cellsAt = (at: number): string[] => below.map(({ cells }) => cells[at] ?? '').filter(Boolean);
  const heads = first?.cells.slice(0, MAX_COLUMNS) ?? [];
  const columns = heads.flatMap((name, at) => (isBlank(name) ? [] : { name, cells: cellsAt(at) }));
  const names = columns.map(({ name }) => name);
  const labels = columns.filter(({ name, cells }) => isLabel(name, cells));
  const areLabels =
    names.every(hasLetter) && labels.length > names.length / 2 && new Set(names.map(startsLower)).size === 1;
  const isNamed = names.every(isShort) && names.some((name) => (recogniseName(name)?.rank ?? PARTIAL) < PARTIAL);
  const header = { count: wideAt + 1, isHeader: true };
  const doubt = doubtAt('header', first);
  if (chosen) return wideAt > 0 && !areLabels && !isNamed ? { count: wideAt } : header;
  if (section.hasHeader) return areLabels ? header : { ...header, doubt };
  if (names.length < 2 || below.length === 0) return { ...title, doubt: strayRow(rows) };
  if (areLabels && columns.some(({ name, cells }) => standOut([name], cells, (text) => wordCount(text) < 3)))
    return { ...header, doubt };
  // In a table, any row of labels may be a header in a language that we do not know.
  return { ...title, doubt: isNamed || (isTable && areLabels) ? doubt : strayRow(rows.slice(title.count)) };
}

/** One word, words in capitals as a name is, or a few words over single ones. A name does not recur in its column. */
function isLabel(name: string, cells: readonly string[]): boolean {
  const isShaped = !/\S\s+\p{Ll}{3}/u.test(name) || (startsUpper(name) && isShort(name) && cells.every(isOneWord));
  return isShaped && !cells.includes(name);
}

/** Whether a few texts are written in a way that none of the rest is. */
function standOut(few: readonly string[], rest: readonly string[], alsoBy: (text: string) => boolean): boolean {
  const traits = [startsUpper, isAllCapitals, hasLetter, alsoBy];
  return few.length > 0 && rest.length > 1 && traits.some((has) => few.every(has) && !rest.some(has));
}

/** Lone cells among wider rows, or the first lines of blocks, may be a title or headings if they stand out. */
function strayRow(rows: readonly Row[]): Doubt | undefined {
  const isWide = rows.some((row) => filledCells(row).length > 1);
  if (rows.length < 3 || (!isWide && rows.map(firstFilled).every(isOneWord))) return undefined;
  const blocks = blocksOf(rows);
  const heads = isWide ? rows.filter((row) => filledCells(row).length === 1) : blocks.map(([row]) => row as Row);
  const rest = rows.filter((row) => !heads.includes(row));
  const top = firstFilled(rows[0]);
  const isSetApart = blocks[0]?.length === 1 && (blocks[1]?.length ?? 0) > 1 && !isOneWord(top) && !startsLower(top);
  const isOnlyTop = heads.length === 1 && heads[0] === rows[0];
  if (isWide ? isOnlyTop : LIST_NAME.test(top) || (isSetApart && !rows[1]?.group)) return doubtAt('header', rows[0]);
  if (isOnlyTop && isOneWord(top) && rest.length < 4) return undefined;
  const isOverWords = (text: string): boolean => namesAList(text) && rest.map(firstFilled).every(isOneWord);
  return standOut(heads.map(firstFilled), rest.map(firstFilled), isOverWords)
    ? doubtAt(isOnlyTop ? 'header' : 'mixed', heads[0])
    : undefined;
}

/** A table of one column is read as a typed list, but may be headed "Word". */
export function tableOrLines(section: Section): Section {
  if (section.isTyped || section.names !== undefined) return section;
  const column = section.rows[0]?.cells.findIndex((cell) => cell !== '') ?? 0;
  if (section.rows.some(({ cells }) => cells.some((cell, at) => at !== column && cell !== ''))) return section;
  const rows = section.rows.map((row) => ({ ...row, cells: [row.cells[column] ?? ''] }));
  const at = rows.findIndex((row) => !namesAList(firstCell(row)));
  const isHeaded = LIST_NAME.test(firstCell(rows[at]));
  const hasHeader = isHeaded || section.hasHeader;
  return { ...section, rows: isHeaded ? rows.slice(at) : rows, hasHeader, isTyped: !hasHeader, places: undefined };
}
