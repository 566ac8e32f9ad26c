import type { WordResult } from '../games/hangman/word-result.ts';

/** These, like the results and kinds of help, are the same in every language, so that a class's rows sort together. */
export const COLUMNS = ['name', 'word', 'result', 'mistakes', 'help', 'date', 'list', 'typed'] as const;
export type Column = (typeof COLUMNS)[number];

export interface ReportRow extends WordResult {
  /** YYYY-MM-DD, unless a spreadsheet has rewritten it. */
  readonly date: string;
  readonly list: string;
}

/** How a report's rows are written. A column that is not the report's own is `undefined`, and its cells stay empty. */
export interface Layout {
  readonly columns: readonly (Column | undefined)[];
  readonly delimiter: string;
  readonly lineBreak: string;
}

/** Without it, Excel reads UTF-8 as its own code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Where a spreadsheet could begin a formula: at the start of a cell, even one that it cuts at the wrong delimiter. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;
const ESCAPED_FORMULA = /(^|[,;])'(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Excel splits a CSV file at semicolons wherever the decimal mark is a comma. */
export function newLayout(file = '', locale?: string): Layout {
  const usual = new Intl.NumberFormat(locale).format(0.5).includes(',') ? ';' : ',';
  return { columns: COLUMNS, delimiter: /\.tsv$/i.test(file) ? '\t' : usual, lineBreak: '\r\n' };
}

/** A whole report. */
export function reportText(rows: readonly Partial<ReportRow>[], layout: Layout = newLayout()): string {
  const header = csvLine(layout.columns.map(String), layout);
  return BYTE_ORDER_MARK + header + rows.map((row) => rowText(row, layout)).join('');
}

export function rowText(row: Partial<ReportRow>, layout: Layout): string {
  const cells = layout.columns.map((column) => String((column && row[column]) ?? ''));
  return csvLine(cells, layout);
}

/** One line of CSV, in which no cell is a formula. */
export function csvLine(cells: readonly string[], { delimiter, lineBreak }: Layout): string {
  const safe = (cell: string): string =>
    cell.replace(/[\t\r\n]/g, ' ').replace(FORMULA_START, (before) => (before === delimiter ? before : `${before}'`));
  const quoted = (cell: string): string => (/[",;]|^ | $/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return cells.map(safe).map(quoted).join(delimiter) + lineBreak;
}

/** A cell without the apostrophes that kept it from being a formula. */
export function unescaped(cell: string): string {
  return cell.replace(ESCAPED_FORMULA, '$1');
}
