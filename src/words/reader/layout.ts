import { findRole, recogniseName } from './column-names.ts';
import { isBlank } from './entry-collector.ts';
import { filledCells, findCertainHeader, findLikelyHeader, findLoneHeader, type Row } from './header.ts';
import { hasLetter } from './tidy.ts';

/** Where a table keeps what. Columns count from 0, and -1 is none. */
export interface Layout {
  readonly answer: number;
  readonly clue: number;
  readonly category: number;
  readonly header: Row | undefined;
  /** Anything above this line is a title or the header. */
  readonly firstLine: number;
  /** One cell a row, so tabs in front of it are indentation. */
  readonly isPlainList: boolean;
}

/** A spreadsheet may have a one-column header and empty columns; in typed text, position is everything. */
export type Origin = 'spreadsheet' | 'typed';

const SERIAL_NUMBER = /^\s*[A-Za-z]{0,3}[-_]?\d+\s*$/;

export function findLayout(sample: readonly Row[], origin: Origin): Layout {
  const rows = sample.filter((row) => !startsWithLoneHash(row));
  const header =
    findCertainHeader(sample) ??
    findLikelyHeader(rows) ??
    (origin === 'spreadsheet' ? findLoneHeader(rows) : undefined);
  return header ? layoutFromHeader(header, rows) : layoutFromPositions(withoutTitle(rows), origin);
}

/** Such a row is a comment, unless it is a header whose first column is numbers. */
export function startsWithLoneHash(row: Row): boolean {
  return row.cells[0]?.trim() === '#';
}

function layoutFromHeader(header: Row, rows: readonly Row[]): Layout {
  const names = header.cells.map(recogniseName);
  const body = rows.filter((row) => row.line > header.line);
  let answer = findRole(names, 'answer');
  if (answer < 0) answer = names.findIndex((name, column) => !name && holdsWords(body, column));
  const category = findRole(names, 'category');
  const clue = findRole(names, 'clue');
  return { answer, clue, category, header, firstLine: header.line + 1, isPlainList: false };
}

function layoutFromPositions(rows: readonly Row[], origin: Origin): Layout {
  const isPlainList = rows.every((row) => filledCells(row).length <= 1);
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  const columns = Array.from({ length: width }, (_, column) => column);
  const answer = isPlainList ? 0 : (columns.find((column) => holdsWords(rows, column)) ?? 0);
  const isUsed = (column: number) => origin === 'typed' || rows.some((row) => !isBlank(row.cells[column] ?? ''));
  const [clue = answer + 1, category = clue + 1] = isPlainList ? [] : columns.slice(answer + 1).filter(isUsed);
  return { answer, clue, category, header: undefined, firstLine: rows[0]?.line ?? 1, isPlainList };
}

function holdsWords(rows: readonly Row[], column: number): boolean {
  const cells = rows.map((row) => row.cells[column] ?? '').filter((cell) => !isBlank(cell));
  const words = cells.filter((cell) => hasLetter(cell) && !SERIAL_NUMBER.test(cell));
  // One label above a column of numbers does not make it the answers.
  return words.length > (cells.length > 3 ? 1 : 0);
}

/** With no header to go by, a title is one cell of several words, then an empty line, then only fuller rows. */
function withoutTitle(rows: readonly Row[]): readonly Row[] {
  const [first, ...body] = rows;
  if (!first || body.length < 2 || body[0]?.line === first.line + 1) return rows;
  const [cell = '', ...others] = filledCells(first);
  const isTitle = others.length === 0 && cell.trim().includes(' ') && body.every((row) => filledCells(row).length > 1);
  return isTitle ? body : rows;
}
