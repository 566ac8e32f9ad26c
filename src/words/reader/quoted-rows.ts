import { CsvError, parse } from 'csv-parse/sync';
import { MAX_COLUMNS } from './limits.ts';
import { countLineBreaks } from './lines.ts';
import { literalRows, type RowSource } from './table.ts';
import { Refusal } from './word-file-error.ts';

/** `strict` takes only quoting as a program writes it; `relaxed` also takes stray quotes inside a cell. */
export type Quoting = 'strict' | 'relaxed';

// Relaxed parsing ends an unclosed quote at the next one, lines later, and hands back the opening quote too.
const SWALLOWED_LINES = /^"[^"\n]*\n/;
const PADDED_QUOTES = /^"([^"]*)" +$/;

export function quotedRows(text: string, delimiter: string, quoting: Quoting): RowSource {
  if (!text.includes('"')) return literalRows(text, delimiter);
  return (visit) => {
    // csv-parse is slow on rows unlike the first in width, so it must not start from a title.
    const start = text.lastIndexOf('\n', text.indexOf('"')) + 1;
    const unquoted = text.slice(0, start);
    literalRows(unquoted, delimiter)(visit);
    const linesAbove = countLineBreaks(unquoted);
    let lastLine = linesAbove;
    let passedOver = 0;

    function visitRecord(cells: string[], info: { lines: number; empty_lines: number; comment_lines: number }): null {
      lastLine = linesAbove + info.lines;
      const line = cells.reduce((first, cell) => first - countLineBreaks(cell), lastLine);
      if (quoting === 'relaxed' && line < lastLine && cells.some((cell) => SWALLOWED_LINES.test(cell))) {
        throw new Refusal({ type: 'broken-csv', line });
      }
      passedOver = info.empty_lines + info.comment_lines;
      visit({ line, cells: cells.map((cell) => (cell[0] === '"' ? cell.replace(PADDED_QUOTES, '$1') : cell)) });
      return null;
    }

    // csv-parse builds an error for every row of another width, and stack traces are most of that cost.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      parse(text.slice(start), {
        delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: quoting === 'relaxed',
        skip_empty_lines: true,
        ignore_last_delimiters: MAX_COLUMNS,
        ltrim: delimiter !== '\t' && text.includes(`${delimiter} "`),
        on_record: visitRecord,
        ...(quoting === 'strict' && { comment: '#', comment_no_infix: true }),
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const gap = Number(error.empty_lines) + Number(error.comment_lines) - passedOver;
      throw new Refusal({ type: 'broken-csv', line: lastLine + gap + 1 });
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  };
}
