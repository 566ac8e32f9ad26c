import type { Reading } from '../reading.ts';
import { nearlyAll } from '../traits.ts';
import { findHeadings, type TypedLine } from '../typed/headings.ts';
import { filledCells, filledRows, type Row, withNeighbours } from './table.ts';

interface Sections {
  /** The sampled rows that are entries. */
  readonly sample: readonly Row[];
  under(rows: Iterable<Row>): Iterable<Row>;
}

const isFull = (row: Row): boolean => filledCells(row).length > 1;

/** A row of one cell among fuller ones may be a title or a heading. */
export function findSections(body: readonly Row[], top: readonly Row[], reading: Reading): Sections | undefined {
  const lone = body.filter((row) => !isFull(row));
  if (lone.length === 0 || lone.length > body.length / 2) return undefined;
  const headings = findHeadings([...linesOf(top)], 'clues');
  const sample = [...withNeighbours(linesOf(body))]
    .filter((lines) => !headings.roleOf(...lines))
    .map(([, line]) => line);
  if (sample.length === body.length || !nearlyAll(sample, isFull)) return undefined;
  return { sample, under: (rows) => headings.under(linesOf(rows), reading) };
}

function* linesOf(rows: Iterable<Row>): Generator<TypedLine> {
  for (const row of filledRows(rows)) {
    const [text = '', second] = filledCells(row);
    yield { line: row.line, cells: row.cells, group: row.group, text: text.trim(), hasShape: second !== undefined };
  }
}
