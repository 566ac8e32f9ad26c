import { EntryCollector, isBlank } from './entry-collector.ts';
import { filledCells, type Row } from './header.ts';
import { findLayout, type Layout, type Origin, startsWithLoneHash } from './layout.ts';
import { MAX_COLUMNS, SAMPLE_ROWS } from './limits.ts';
import { forEachLine, isComment } from './lines.ts';
import { tidyCategory } from './tidy.ts';
import type { ParsedList } from './word-list.ts';

/** Feeds a file's rows to `visit` one at a time, so that they are never all in memory. */
export type RowSource = (visit: (row: Row) => void) => void;

/** Rows in which a quote is a character like any other. */
export function literalRows(text: string, delimiter: string): RowSource {
  return (visit) => forEachLine(text, (content, line) => visit({ line, cells: content.split(delimiter, MAX_COLUMNS) }));
}

export function readTable(source: RowSource, delimiter: string, origin: Origin): ParsedList {
  const collector = new EntryCollector();
  const sample: Row[] = [];
  let layout: Layout | undefined;
  let hasColumns = false;

  function add(row: Row, found: Layout): void {
    if (row.line < found.firstLine || isCommentRow(row, origin) || repeatsHeader(row, found)) return;
    let { cells } = row;
    if (found.isPlainList) cells = cells.slice(cells.findIndex((cell) => !isBlank(cell)));
    else if (found.header && delimiter === ',') cells = rejoinCommas(cells, found.header.cells.length, found.clue);
    hasColumns ||= filledCells(row).length > 1;
    collector.add(row.line, cells[found.answer] ?? '', cells[found.clue], cells[found.category]);
  }

  function settleLayout(): Layout {
    const found = findLayout(sample, origin);
    for (const row of sample) add(row, found);
    return found;
  }

  source((row) => {
    if (row.cells.every(isBlank)) return;
    if (layout) add(row, layout);
    else if (isCommentRow(row, origin) && !startsWithLoneHash(row)) return;
    else if (sample.push(row) === SAMPLE_ROWS) layout = settleLayout();
  });
  layout ??= settleLayout();

  const header = layout.header ? filledCells(layout.header).map(tidyCategory) : null;
  if (origin === 'typed' && !hasColumns && !header) return collector.toList('text');
  return { ...collector.toList(delimiter === '\t' ? 'tsv' : 'csv'), delimiter, header };
}

// A spreadsheet has no comments of its own, so "#1 fan" beside a clue is an answer there.
function isCommentRow(row: Row, origin: Origin): boolean {
  const first = row.cells[0] ?? '';
  return isComment(first) && (origin === 'typed' || /^\s*#+(?:\s|$)/.test(first) || filledCells(row).length === 1);
}

/** Files that were joined end to end have their header more than once. */
function repeatsHeader({ cells }: Row, { header }: Layout): boolean {
  return cells.length > 1 && header !== undefined && cells.every((cell, column) => cell === header.cells[column]);
}

/** A row wider than its header has commas that someone typed without quotes. */
function rejoinCommas(cells: readonly string[], width: number, clueColumn: number): readonly string[] {
  if (cells.length <= width) return cells;
  const joined: string[] = [];
  for (const cell of cells) joined.push(cell.startsWith(' ') && joined.length > 0 ? `${joined.pop()},${cell}` : cell);
  if (joined.length === width) return joined;
  if (clueColumn !== width - 1) return cells;
  const clue = cells.slice(clueColumn).filter((cell) => !isBlank(cell));
  return [...cells.slice(0, clueColumn), clue.join(',')];
}
