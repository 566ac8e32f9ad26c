import Papa from 'papaparse';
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
  const header = layout.columns.join(layout.delimiter) + layout.lineBreak;
  return BYTE_ORDER_MARK + header + rows.map((row) => rowText(row, layout)).join('');
}

/** One line of CSV, in which no cell is a formula. */
export function rowText(row: Partial<ReportRow>, { columns, delimiter, lineBreak }: Layout): string {
  const cells = columns.map((column) =>
    String((column && row[column]) ?? '')
      .replace(/[\t\r\n]/g, ' ')
      .replace(FORMULA_START, (before) => (before === delimiter ? before : `${before}'`)),
  );
  return Papa.unparse([cells], { delimiter, quotes: (cell: string) => /[,;]/.test(cell) }) + lineBreak;
}

/** A cell without the apostrophes that kept it from being a formula. */
export function unescaped(cell: string): string {
  return cell.replace(ESCAPED_FORMULA, '$1');
}

/** Words as a list in the format that a file's name calls for. */
export function listText(words: readonly string[], file: string): string {
  if (/\.(json|ya?ml)$/i.test(file)) return `${JSON.stringify(words, null, 2)}\n`;
  if (!/\.[ct]sv$/i.test(file)) return `${words.join('\n')}\n`;
  const layout: Layout = { ...newLayout(file), columns: ['word'] };
  return reportText(
    words.map((word) => ({ word })),
    layout,
  );
}
