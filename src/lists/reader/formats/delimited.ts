import { isComment } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { recogniseName } from '../table/column-names.ts';
import { type CellTable, filledCells, type Origin, type Row } from '../table/table.ts';
import { hasSoundQuotes, literalRows, quotedRows, spreadRows } from './cells.ts';
import { delimiterOfHeader, delimiterOfLines, guessDelimiter } from './delimiter.ts';

// Excel pads the line with delimiters when it saves such a file again.
const SEP_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n|$)/i;

/** Text that may be a table though its name does not say so: it has a `sep=` line, a header, or cells on every line. */
export function readUndeclared(text: string, reading: Reading): CellTable {
  const delimiter =
    SEP_LINE.exec(text)?.[1] ?? delimiterOfHeader(text) ?? (text.includes('\t') ? undefined : delimiterOfLines(text));
  return delimiter && (delimiter !== '\t' || SEP_LINE.test(text))
    ? readSeparated(text, delimiter, reading)
    : readText(text, 'typed', reading);
}

export function readCsv(text: string, reading: Reading): CellTable {
  const isAsked = reading.options.format !== undefined || reading.options.columns !== undefined;
  const found = SEP_LINE.exec(text)?.[1] ?? delimiterOfHeader(text) ?? guessDelimiter(text);
  const delimiter = found ?? (isAsked ? [';', '|', ','].find((sign) => text.includes(sign)) : undefined);
  if (delimiter) return readSeparated(text, delimiter, reading);
  reading.format = 'csv';
  return tabbedTable(text, 'spreadsheet', true);
}

export function readSeparated(text: string, delimiter: string, reading: Reading): CellTable {
  const body = text.replace(SEP_LINE, '');
  reading.format = delimiter === '\t' ? 'tsv' : 'csv';
  reading.delimiter = delimiter;
  if (delimiter === '\t') return tabbedTable(body, 'spreadsheet', true);
  return tableOfRows(body, () => quotedRows(body, delimiter, 'relaxed'), 'spreadsheet');
}

/** One answer a line, with tabs before its clue and category. */
export function readText(text: string, origin: Origin, reading: Reading): CellTable {
  const hasColumns = text.includes('\t') && /\S *\t[\t ]*\S/.test(text.replace(/^[ \t]*#.*/gm, ''));
  reading.format = hasColumns ? 'tsv' : 'text';
  reading.delimiter = hasColumns ? '\t' : null;
  // Excel's "Unicode text" is UTF-16, and has quotes even when it has only one column.
  return tabbedTable(text, origin, hasColumns || reading.encoding.startsWith('UTF-16'), hasColumns);
}

function tabbedTable(text: string, origin: Origin, mayBeQuoted: boolean, hasColumns = text.includes('\t')): CellTable {
  if (mayBeQuoted && hasSoundQuotes(text, '\t'))
    return tableOfRows(text, () => quotedRows(text, '\t', 'strict'), origin);
  const delimiter = hasColumns ? '\t' : undefined;
  const spread = spreadRows(text, delimiter).filter((row) => !isCommentRow(row, origin));
  return {
    ...tableOfRows(text, () => literalRows(text, delimiter), origin),
    spread,
    lines: delimiter || mayHaveComments(text) ? undefined : text,
  };
}

function tableOfRows(text: string, rows: () => Iterable<Row>, origin: Origin): CellTable {
  if (!mayHaveComments(text)) return { rows, origin };
  return {
    *rows() {
      let isFirst = true;
      for (const row of rows()) {
        if (isCommentRow(row, origin) && !(isFirst && isNumberedHeader(row))) continue;
        isFirst &&= filledCells(row).length < 2;
        yield row;
      }
    },
    origin,
  };
}

function mayHaveComments(text: string): boolean {
  return text.includes('#') || text.includes('// ');
}

// A spreadsheet has no comments of its own, so "#1 fan" beside a clue is an answer there.
function isCommentRow(row: Row, origin: Origin): boolean {
  const first = row.cells[0] ?? '';
  if (origin === 'typed' && first.startsWith('// ')) return true;
  return (
    isComment(first) && (origin !== 'spreadsheet' || /^\s*#+(?:\s|$)/.test(first) || filledCells(row).length === 1)
  );
}

/** A header whose first column, of numbers, is called #. */
function isNumberedHeader({ cells: [first = '', ...others] }: Row): boolean {
  return first.trim() === '#' && (others.length > 1 || others.some((cell) => recogniseName(cell)?.role === 'answer'));
}
