import { DELIMITERS, type ReadChoices } from '../choices.ts';
import { checkSize, countOf, firstCell, linesOf, type Row, type Section } from '../document.ts';
import { runsOf } from '../items.ts';
import { library } from '../libraries.ts';
import { MAX_CELLS } from '../limits.ts';
import { isKnownHeader } from '../names.ts';
import { isBlank } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';

/** The apostrophe that keeps a spreadsheet from taking `-ing` for a formula. One that is closed is a quotation. */
const FORMULA_GUARD = /^'(?=[=+\-@][^']*$)/;
const SEP_LINE = /^"?sep=(.)"?[,;\t]*(?=\n)/i;
const QUOTED = /"(?:[^"]|"")*"/g;
/** A space between a comma and a quote is a slip, and would make the quote a part of its cell. */
const SPACED_QUOTE = / ?, +"(?![",\n])/g;
const START_LENGTH = 20_000;

/** A quote out of place is refused if `isStrict`, and otherwise makes all quotes ordinary characters. */
export function parseCsv(text: string, delimiter: string, isStrict = false): Row[] {
  checkSize(0, countOf(delimiter, text) + countOf('\n', text));
  const rows: Row[] = [];
  let [line, brokenLine] = [1, 0];
  library('papaparse').parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) brokenLine ||= line;
      const isComment = cells[0]?.startsWith('# ') && rows.length === 0;
      // The copy holds no room to grow, which in a million rows is most of the memory.
      if (!isComment && !cells.every(isBlank))
        rows.push({ line, cells: cells.map((cell) => cell.replace(FORMULA_GUARD, '')) });
      line = cells.reduce((next, cell) => next + countOf('\n', cell), line + 1);
    },
  });
  if (brokenLine && isStrict && rows.length > 1) throw new FileRefusal({ type: 'broken-csv', line: brokenLine });
  return brokenLine ? linesOf(text).map((row) => ({ line: row.line, cells: firstCell(row).split(delimiter) })) : rows;
}

/** The table in a text that is named as CSV, or has a `sep=` line or quoted cells. Others are read as typed lines. */
export function readCsv(whole: string, isNamed: boolean, choices: ReadChoices): Section | undefined {
  const { separator: chosen, format } = choices;
  const declared = SEP_LINE.exec(whole)?.[1]?.replace('\t', 'tab');
  const text = whole.replace(SEP_LINE, '');
  const start = text.slice(0, START_LENGTH);
  const unquoted = start.replace(QUOTED, '""');
  const signOf = (name: string): string => DELIMITERS[name] ?? name;
  const linesWith = (name: string): number => unquoted.split('\n').filter((line) => line.includes(signOf(name))).length;
  const [likeliest = ','] = Object.keys(DELIMITERS).sort((a, b) => linesWith(b) - linesWith(a));
  const separator = chosen ?? declared ?? (format === 'tsv' ? 'tab' : linesWith(likeliest) > 0 ? likeliest : ',');
  const sign = signOf(separator);
  const hasQuotes = start.includes(`${sign}"`) || start.includes(`"${sign}`) || (isNamed && /^"/m.test(start));
  // Commas that all have a space after them may be the punctuation of phrases.
  const isSpaced = sign === ',' && /, \S/.test(unquoted) && !/,(?! |\d{3}|$)/m.test(unquoted);
  const isTable = declared || (isNamed && (hasQuotes || !isSpaced || chosen || format)) || (hasQuotes && !isSpaced);
  if (!isTable || sign.length > 1) return undefined;
  const rows = parseCsv(sign === ',' ? text.replace(SPACED_QUOTE, ',"') : text, sign, isNamed && sign !== '\t');
  // In a row that is wider than its header, a comma before a space was meant as text.
  const width = sign === ',' && isKnownHeader(rows[0]?.cells ?? []) ? (rows[0]?.cells.length ?? 0) : MAX_CELLS;
  const mended = (row: Row): Row => ({ ...row, cells: runsOf(row.cells, (cell) => cell[0] !== ' ').map(String) });
  return { rows: rows.map((row) => (row.cells.length > width ? mended(row) : row)), separator };
}
