import { recogniseName } from './column-names.ts';
import { isBlank } from './entry-collector.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const MAX_ROWS_ABOVE = 10;
const MAX_WIDE_ROWS_ABOVE = 3;

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => !isBlank(cell));
}

/** The row that names the answer column and another one, with at most a few title rows above it. */
export function findCertainHeader(rows: readonly Row[]): Row | undefined {
  let best: Row | undefined;
  let bestScore = 0;
  let wideRowsAbove = 0;
  for (const row of rows.slice(0, MAX_ROWS_ABOVE + 1)) {
    const cells = filledCells(row);
    if (cells.length < 2) continue;
    const names = cells.flatMap((cell) => recogniseName(cell) ?? []);
    const roles = new Set(names.map((name) => name.role));
    const exactNames = names.filter((name) => name.exact).length;
    // Below a row that could be data, "last word, good question" is data too.
    const isConvincing = wideRowsAbove === 0 || exactNames >= 2;
    if (roles.has('answer') && roles.size > 1 && isConvincing && exactNames + 1 > bestScore) {
      best = row;
      bestScore = exactNames + 1;
    }
    if (bestScore > 2 || ++wideRowsAbove > MAX_WIDE_ROWS_ABOVE) break;
  }
  return best;
}

/** The first row of several cells, if it reads like "Animal, Clue" or "Word, Year" but not "word, A unit of speech". */
export function findLikelyHeader(rows: readonly Row[]): Row | undefined {
  const row = rows.find((candidate) => filledCells(candidate).length > 1);
  if (!row || !isAtTop(row, rows)) return undefined;
  const cells = filledCells(row);
  const isTerse = cells.every((cell) => !cell.trim().includes(' '));
  const isNamed = cells.map(recogniseName).some((name, position) => {
    if (!name?.exact || name.role === 'other') return false;
    return position === 0 ? isTerse : cells.every((cell) => cell.trim().split(' ', 3).length < 3);
  });
  return isNamed ? row : undefined;
}

/** "Word" alone on a row, which only a spreadsheet's file can mean as a header. */
export function findLoneHeader(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, MAX_WIDE_ROWS_ABOVE + 1).find((row) => {
    const [cell = '', ...others] = filledCells(row);
    const name = recogniseName(cell);
    return others.length === 0 && name?.role === 'answer' && name.exact && isAtTop(row, rows);
  });
}

/** First, or below nothing but a title: rows set off by an empty line, or a single row of several words. */
function isAtTop(row: Row, rows: readonly Row[]): boolean {
  const position = rows.indexOf(row);
  const above = rows[position - 1];
  if (!above) return true;
  if (position > MAX_WIDE_ROWS_ABOVE) return false;
  return row.line > above.line + 1 || (position === 1 && above.cells.join('').trim().split(' ', 3).length > 2);
}
