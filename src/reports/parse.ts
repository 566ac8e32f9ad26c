import { RESULTS } from '../games/hangman/word-result.ts';
import { library } from '../lists/reader/libraries.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { BYTE_ORDER_MARK, COLUMNS, type Column, type Layout, type ReportRow, unescaped } from './rows.ts';

/** Each column's header, and what teachers who translate it call it in the game's languages. */
const HEADERS: Readonly<Record<Column, RegExp>> = {
  name: /^(name|nombre|alumno|nimi|oppilas|nome|aluno)$/,
  word: /^(word|palabra|sana|palavra)$/,
  result: /^(result|resultado|tulos)$/,
  mistakes: /^(mistakes|errores|fallos|virheet|erros)$/,
  help: /^(help|ayuda|apu|ajuda)$/,
  date: /^(date|fecha|päivä|päivämäärä|data)$/,
  list: /^(list|lista)$/,
  typed: /^(typed|escrito|kirjoitettu|digitado)$/,
};
const DELIMITERS = [',', ';', '\t'];
/** The header is among these first lines, under any title. */
const OPENING_LINES = 100;

/** A line of a CSV file. `text` has no line break at its end, and may have some inside quotes. */
interface Line {
  readonly cells: readonly string[];
  readonly text: string;
}

export interface ParsedReport {
  readonly rows: readonly ReportRow[];
  /** With every column of a report, those that the file lacks last. */
  readonly layout: Layout;
  /** The file's text in that layout, ready for more rows. */
  readonly completed: string;
}

/** Nothing means that the text is no report. A teacher may have added, moved or translated columns. */
export function parseReport(text: string): ParsedReport | undefined {
  const lineBreak = /\r\n|\n|\r/.exec(text)?.[0] ?? '\r\n';
  const body = text.replace(/^\ufeff|[\r\n]+$/g, '').replace(/\r\n?/g, '\n');
  for (const delimiter of DELIMITERS) {
    const header = findHeader(linesOf(body, delimiter, OPENING_LINES));
    if (!header) continue;
    const lines = linesOf(body, delimiter);
    const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const added = COLUMNS.filter((column) => !header.columns.includes(column));
    const columns = [...Array.from({ length: width }, (_, i) => header.columns[i]), ...added];
    const texts = lines.map(({ cells, text: line }, i) => {
      if (added.length === 0 || line === '') return line;
      const newCells = added.map((column) => (i === header.place ? column : ''));
      return [line + delimiter.repeat(width - cells.length), ...newCells].join(delimiter);
    });
    if (header.place < 0) texts.unshift(columns.join(delimiter));
    return {
      rows: lines.flatMap(({ cells }) => rowOf(cells, header.columns) ?? []),
      layout: { columns, delimiter, lineBreak },
      completed: `${BYTE_ORDER_MARK}${texts.join('\n')}\n`.replaceAll('\n', lineBreak),
    };
  }
  return undefined;
}

function linesOf(body: string, delimiter: string, preview = 0): Line[] {
  const lines: Line[] = [];
  let start = 0;
  library('papaparse').parse<string[]>(body, {
    delimiter,
    newline: '\n',
    preview,
    step({ data, errors, meta }) {
      // A quote that was never closed would swallow every later row.
      const closing = errors.some(({ code }) => code === 'MissingQuotes') ? '"' : '';
      lines.push({ cells: data, text: body.slice(start, meta.cursor).replace(/\n$/, '') + closing });
      start = meta.cursor;
    },
  });
  return lines;
}

/** The header's place among the lines, or -1 if it was deleted, and what each column holds. */
function findHeader(lines: readonly Line[]): { place: number; columns: Layout['columns'] } | undefined {
  const headers = lines.map(({ cells }) => namedColumns(cells));
  const isEnough = (columns: Layout['columns']): boolean => COLUMNS.slice(0, 3).every((own) => columns.includes(own));
  const named = headers.findIndex(isEnough);
  const firstRow = lines.findIndex(({ cells }) => isUsualRow(cells));
  const place = named < 0 && firstRow >= 0 ? firstRow - 1 : named;
  const columns = headers[place] ?? [];
  // A header in any other language is known by the rows under it, if the first five columns are in their usual places.
  for (const [i, column] of COLUMNS.slice(0, firstRow < 0 ? 0 : 5).entries())
    if (!columns.includes(column)) columns[i] ??= column;
  return isEnough(columns) ? { place, columns } : undefined;
}

function namedColumns(cells: readonly string[]): (Column | undefined)[] {
  const names = cells.map((cell) => cell.trim().toLowerCase());
  const places = COLUMNS.map((column) =>
    names.includes(column) ? names.indexOf(column) : names.findIndex((name) => HEADERS[column].test(name)),
  );
  return names.map((_, i) => COLUMNS[places.indexOf(i)]);
}

function isUsualRow(cells: readonly string[]): boolean {
  return /^(won|lost|unfinished),\d+,(none|clue|\d+ hints?)$/.test(cells.slice(2, 5).join());
}

function rowOf(cells: readonly string[], columns: Layout['columns']): ReportRow | undefined {
  const cell = (column: Column): string => tidyText(unescaped(cells[columns.indexOf(column)] ?? ''));
  const result = RESULTS.find((known) => known === cell('result').toLowerCase());
  const row = Object.fromEntries(COLUMNS.map((column) => [column, cell(column)])) as Record<Column, string>;
  return result && row.word !== '' ? { ...row, result, mistakes: Number.parseInt(row.mistakes, 10) || 0 } : undefined;
}
