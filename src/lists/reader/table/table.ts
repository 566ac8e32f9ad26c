import { MAX_COLUMNS, SAMPLE_ROWS } from '../limits.ts';
import { isBlank } from '../traits.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The heading, sheet, key or deck that the row is under. */
  readonly group?: string | undefined;
}

/**
 * Who laid the cells out. A `spreadsheet` may have a header of one cell, and empty columns. In `typed` text,
 * position is everything. `data` was written by a program, so its cells are not split. `exact` cells are not even
 * trimmed of numbers and notes.
 */
export type Origin = 'spreadsheet' | 'typed' | 'data' | 'exact';

/** What every format is read into. */
export interface CellTable {
  /** Starts from the top each time, so that a long file's rows are never all in memory. */
  rows(): Iterable<Row>;
  /** Rows from all over a long table. The top of a sorted list is not like the rest. */
  readonly spread?: readonly Row[];
  readonly origin: Origin;
  /** The columns' names where the format has them, or null where it has none. Else a header is looked for. */
  readonly names?: readonly string[] | null | undefined;
  /** The text, where each of its lines is a row of one cell. A dictionary is read faster without the rows. */
  readonly lines?: string | undefined;
  /** Every cell is an answer. */
  readonly isGrid?: boolean;
}

export function tableOf(rows: readonly Row[], origin: Origin, names?: CellTable['names']): CellTable {
  const step = Math.max(1, Math.floor(rows.length / SAMPLE_ROWS));
  const spread = [];
  for (let at = SAMPLE_ROWS; at < rows.length; at += step) spread.push(rows[at] as Row);
  return { rows: () => rows, spread, origin, names };
}

const MAX_SAMPLED_CELL = 2000;

/** The rows that a table is judged by: `top`, which follow each other, and `all`, which start with those. */
export function sampleOf(table: CellTable): { top: Row[]; all: Row[] } {
  const top: Row[] = [];
  const most = table.spread ? SAMPLE_ROWS : 5 * SAMPLE_ROWS;
  for (const row of filledRows(table.rows())) if (top.push(cutDown(row)) === most) break;
  const lastLine = top.at(-1)?.line ?? 0;
  const rest = top.length < most ? [] : (table.spread ?? []).filter((row) => row.line >= lastLine);
  return { top, all: [...top, ...rest.filter((row) => !row.cells.every(isBlank)).map(cutDown)] };
}

function cutDown(row: Row): Row {
  const isSmall = row.cells.length <= MAX_COLUMNS && row.cells.every((cell) => cell.length <= MAX_SAMPLED_CELL);
  if (isSmall) return row;
  return { ...row, cells: row.cells.slice(0, MAX_COLUMNS).map((cell) => cell.slice(0, MAX_SAMPLED_CELL)) };
}

export function* filledRows(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) if (!row.cells.every(isBlank)) yield row;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => !isBlank(cell));
}

/** A column's cells that are not empty, trimmed. */
export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim() ?? '').filter((cell) => !isBlank(cell));
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
}

/** Each item with the ones on either side of it. */
export function* withNeighbours<Item>(items: Iterable<Item>): Generator<[Item | undefined, Item, Item | undefined]> {
  let before: Item | undefined;
  let current: Item | undefined;
  for (const next of items) {
    if (current) yield [before, current, next];
    before = current;
    current = next;
  }
  if (current) yield [before, current, undefined];
}
