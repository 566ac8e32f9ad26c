// The one form that every format is parsed into.

import type { Format, Role } from './choices.ts';
import { runsOf } from './items.ts';
import { MAX_CELLS, MAX_LINES } from './limits.ts';
import { tidyCategory } from './tidy.ts';
import { isBlank } from './traits.ts';
import { FileRefusal } from './word-file-error.ts';
import { type Doubt, type DoubtCause, SETTLING_FLAGS } from './word-list.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The heading, key or sheet that it is under. This is its category, unless a column gives one. */
  readonly group?: string | undefined;
}

/** Rows that are judged together. */
export interface Section {
  readonly rows: readonly Row[];
  readonly name?: string | undefined;
  /** Its rows are lines as a person typed them, one cell each, and are yet to be split. */
  readonly isTyped?: boolean | undefined;
  /** The columns' names where the format gives them, or null where it has no header. Otherwise a row may be one. */
  readonly names?: readonly string[] | null | undefined;
  /** The format makes its first row a header, as Markdown does. */
  readonly hasHeader?: boolean | undefined;
  /** What the columns are, where the format says. */
  readonly roles?: readonly (Role | undefined)[] | undefined;
  /** Each column's place in a sheet, from 0, since a sheet's empty columns are not kept. */
  readonly places?: readonly number[] | undefined;
  /** What its lines were split at. */
  readonly separator?: string | undefined;
  /** It counts only if the user chooses it. */
  readonly isLeftOut?: boolean | undefined;
  readonly doubt?: Doubt | undefined;
}

export interface ListDocument {
  readonly format: Format;
  readonly sections: readonly Section[];
  readonly title?: string | undefined;
  readonly language?: string | undefined;
  /** The text of a list of one word a line, which needs no judging. Its section holds only the first rows. */
  readonly words?: string | undefined;
}

export const firstCell = (row: Row | undefined): string => row?.cells[0] ?? '';
export const filledCells = (row: Row | undefined): string[] => row?.cells.filter((cell) => !isBlank(cell)) ?? [];
export const firstFilled = (row: Row | undefined): string => filledCells(row)[0]?.trim() ?? '';

export function doubtAt(cause: DoubtCause, row: Row | undefined): Doubt {
  const text = tidyCategory(filledCells(row).slice(0, 20).join(' | '));
  return { cause, line: row?.line ?? 1, text, flags: SETTLING_FLAGS[cause] };
}

/** Visits each line that is not empty, with its number from 1. */
export function forEachLine(text: string, visit: (content: string, line: number) => void): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) visit(text.slice(start, end), line);
    start = end + 1;
  }
}

export function linesOf(text: string): Row[] {
  const rows: Row[] = [];
  forEachLine(text, (content, line) => rows.push({ line, cells: [content] }));
  return rows;
}

/** How often a sign occurs. The count stops once it is past every limit. */
export function countOf(sign: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(sign); at >= 0 && count <= MAX_CELLS; at = text.indexOf(sign, at + 1)) count++;
  return count;
}

export function checkSize(lines: number, cells: number): void {
  if (lines > MAX_LINES || cells > MAX_CELLS) throw new FileRefusal({ type: 'too-large' });
}

/** The rows between empty lines and headings. */
export function blocksOf(rows: readonly Row[]): Row[][] {
  return runsOf(rows, (row, previous) => row.line > previous.line + 1 || row.group !== previous.group);
}

/** The column of a place such as AB12, from 1. */
export function columnNumber(place: string): number {
  const letters = [...place.toUpperCase().replace(/\d+$/, '')];
  return letters.reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}
