import type { ReadChoices } from '../choices.ts';
import { checkSize, countOf, firstCell, linesOf, type Row, runsOf, type Section } from '../document.ts';
import { isKnownHeader, tableOrLines } from '../header.ts';
import { library } from '../libraries.ts';
import { DELIMITERS } from '../separators.ts';
import { commonest, isBlank, sampleOf } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';

const SEP_LINE = /^"?sep=(.)"?[,;\t]*(?=\n)/i;
const QUOTED = /"(?:[^"]|"")*"/g;
const SPACED_QUOTE = / ?, +"(?![",\n])/g;
const START_LENGTH = 20_000;

/** The rows of delimited text, and the line of the first quote that is out of place. */
export function parseCsv(text: string, delimiter: string): { rows: Row[]; brokenLine: number | undefined } {
  checkSize(0, countOf(delimiter, text) + countOf('\n', text));
  const rows: Row[] = [];
  let [line, brokenLine]: [number, number?] = [1];
  library('papaparse').parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) brokenLine ??= line;
      const isComment = cells[0]?.startsWith('# ') && rows.length === 0;
      // The copy holds no room to grow, which in a million rows is most of the memory.
      if (!isComment && !cells.every(isBlank)) rows.push({ line, cells: cells.slice() });
      line = cells.reduce((next, cell) => next + countOf('\n', cell), line + 1);
    },
  });
  return { rows, brokenLine };
}

/** Quotes are ordinary characters unless all of them are well formed. */
export function parseLoosely(text: string, delimiter: string): Row[] {
  const { rows, brokenLine } = parseCsv(text, delimiter);
  return brokenLine ? linesOf(text).map((row) => ({ line: row.line, cells: firstCell(row).split(delimiter) })) : rows;
}

/**
 * The table in a text, or undefined if it is better read as typed lines. A text that is not named as CSV needs a
 * `sep=` line, a header or quoted cells.
 */
export function readCsv(
  whole: string,
  isNamed: boolean,
  { separator: chosen, format }: ReadChoices,
): Section | undefined {
  const declared = SEP_LINE.exec(whole)?.[1]?.replace('\t', 'tab');
  const text = whole.replace(SEP_LINE, '');
  const start = text.slice(0, START_LENGTH);
  const lines = start
    .replace(QUOTED, '""')
    .split('\n')
    .filter((line) => !isBlank(line));
  const signOf = (name: string): string => DELIMITERS[name] ?? name;
  const holding = (name: string): string[] => lines.filter((line) => line.includes(signOf(name)));
  const candidates = Object.keys(DELIMITERS)
    .filter((name) => holding(name).length > 0)
    .sort((a, b) => holding(b).length - holding(a).length);
  const headed = candidates.find((name) =>
    linesOf(start)
      .slice(0, 10)
      .some(
        (row) =>
          isKnownHeader({ ...row, cells: firstCell(row).split(signOf(name)) }) &&
          (name !== ',' || isNamed || !firstCell(row).includes(', ')),
      ),
  );
  const separator = chosen ?? declared ?? (format === 'tsv' ? 'tab' : undefined) ?? headed ?? candidates[0] ?? ',';
  const sign = signOf(separator);
  if (
    !DELIMITERS[separator] &&
    (chosen === undefined ? !declared : sign.length > 1 || !isNamed || !start.includes('"'))
  )
    return undefined;

  const hasQuotes = start.includes(`${sign}"`) || start.includes(`"${sign}`) || (isNamed && /^"/m.test(start));
  const isSpaced =
    sign === ',' &&
    lines.every((line) => !/,(?! |\d{3}|$)/.test(line)) &&
    holding(',').some((line) => /, \S/.test(line));
  const isTable =
    declared ??
    (headed === separator ||
      (hasQuotes && (isNamed || lines.length > 1)) ||
      (isNamed && (!isSpaced || chosen || format)));
  if (!isTable) return undefined;
  // A space between a comma and a quote is a slip, and would make the quote a part of its cell.
  const { rows, brokenLine } = parseCsv(
    sign === ',' && start.search(SPACED_QUOTE) >= 0 ? text.replace(SPACED_QUOTE, ',"') : text,
    sign,
  );
  if (brokenLine && isNamed && sign !== '\t' && rows.length > 1)
    throw new FileRefusal({ type: 'broken-csv', line: brokenLine });
  if (brokenLine || (rows.length === 1 && !headed && (rows[0]?.cells.length ?? 0) > 2)) return undefined;
  return tableOrLines({ rows: sign === ',' ? withCommasMended(rows) : rows, separator });
}

/** In a row that is too wide, a comma before a space was meant as text. */
function withCommasMended(rows: readonly Row[]): readonly Row[] {
  const widths = sampleOf(rows).map(({ cells }) => cells.length);
  const width = rows[0] && isKnownHeader(rows[0]) ? rows[0].cells.length : (commonest(widths)[0] ?? 0);
  return rows.map((row) =>
    row.cells.length <= width
      ? row
      : { ...row, cells: runsOf(row.cells, (cell) => !cell.startsWith(' ')).map((run) => run.join()) },
  );
}
