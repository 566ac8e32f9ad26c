import type { Reading } from '../reading.ts';
import { isBlank, nearlyAll } from '../traits.ts';
import { isSectionName } from '../typed/titles.ts';
import { recogniseName } from './column-names.ts';
import { isRowOfItems } from './grid.ts';
import { isFlag, namesMarker, saysRight } from './options.ts';
import { columnOf, filledCells, type Row } from './table.ts';

type Reshape = (rows: Iterable<Row>) => Iterable<Row>;

/** A cell that was merged over several rows, or written only on the first of them, belongs to them all. */
export function* filledDown(rows: Iterable<Row>, column: number): Generator<Row> {
  let above = '';
  for (const row of rows) {
    const cell = row.cells[column] ?? '';
    if (!isBlank(cell)) above = cell;
    yield cell === above || column >= row.cells.length || filledCells(row).length === 0
      ? row
      : { ...row, cells: row.cells.with(column, above) };
  }
}

/** Whether a column left of the answers names each group once, on its first row. */
export function headsGroups(body: readonly Row[], column: number): boolean {
  const cells = columnOf(body, column);
  const isFirstFilled = !isBlank(body[0]?.cells[column] ?? '');
  return isFirstFilled && cells.length > 1 && cells.length <= body.length / 2 && new Set(cells).size === cells.length;
}

/** For a quiz with a row for each option and a flag on the right one: how to keep only those rows. */
export function findRightRows(names: readonly string[], body: readonly Row[], reading: Reading): Reshape | undefined {
  const question = names.findIndex((name) => recogniseName(name)?.role === 'clue');
  const flag = names.findIndex((name, at) => namesMarker(name) && columnOf(body, at).every(isFlag));
  const rightCount = columnOf(body, flag).filter(saysRight).length;
  const questionCount = new Set(columnOf(body, question)).size;
  if (questionCount === 0 || questionCount > body.length / 2 || rightCount < questionCount - 1 || rightCount === 0)
    return undefined;
  reading.decide('quiz', `${flag + 1} (${names[flag]})`);
  return function* (rows) {
    for (const row of filledDown(rows, question))
      if (saysRight(row.cells[flag])) yield { ...row, cells: row.cells.with(flag, '') };
  };
}

const itemsOf = ({ cells }: Row): string[] =>
  cells
    .slice(1)
    .flatMap((cell) => cell.split(/[,;\n]/))
    .filter((item) => !isBlank(item));

/** Whether each row is a list of its own after a name such as "Week 1", in cells or between commas. */
export function hasListRows(body: readonly Row[]): boolean {
  const labels = columnOf(body, 0);
  return (
    new Set(labels).size === body.length &&
    nearlyAll(labels, isSectionName) &&
    nearlyAll(body, (row) => isRowOfItems(itemsOf(row)))
  );
}

export function* listRows(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) yield { line: row.line, cells: itemsOf(row), group: row.cells[0] };
}
