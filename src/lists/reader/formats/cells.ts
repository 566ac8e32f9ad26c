import { SAMPLE_ROWS } from '../limits.ts';
import { countLineBreaks } from '../lines.ts';
import type { Row } from '../table/table.ts';
import { FileRefusal } from '../word-file-error.ts';

/** `strict` takes only quoting as a program writes it; `relaxed` also takes stray quotes inside a cell. */
export type Quoting = 'strict' | 'relaxed';

const QUOTE = 0x22;
const SPACE = 0x20;
const HASH = 0x23;

/** The lines that are not empty, as rows in which a quote is a character like any other. */
export function* literalRows(text: string, delimiter?: string): Generator<Row> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = indexOrEnd(text, '\n', start);
    if (end > start) yield rowOf(text.slice(start, end), line, delimiter);
    start = end + 1;
  }
}

/** Lines from even steps through a long text. Their numbers are not known, only that they come late. */
export function spreadRows(text: string, delimiter?: string): Row[] {
  const rows: Row[] = [];
  const step = Math.ceil(text.length / SAMPLE_ROWS);
  for (let start = indexOrEnd(text, '\n', step) + 1; start < text.length; ) {
    const end = indexOrEnd(text, '\n', start);
    rows.push(rowOf(text.slice(start, end), text.length + rows.length, delimiter));
    start = indexOrEnd(text, '\n', Math.max(end, start + step)) + 1;
  }
  return rows;
}

function rowOf(content: string, line: number, delimiter: string | undefined): Row {
  return { line, cells: delimiter ? content.split(delimiter) : [content] };
}

/** CSV's rows. Under `strict`, a line that starts with # is passed over, whatever quotes it has. */
export function* quotedRows(text: string, delimiter: string, quoting: Quoting): Generator<Row> {
  // Each is searched for again only once it is passed, which keeps the time linear.
  let nextDelimiter = -1;
  let nextBreak = -1;
  for (let at = 0, line = 1; at < text.length; line++) {
    if (nextBreak < at) nextBreak = indexOrEnd(text, '\n', at);
    if (nextBreak === at || (quoting === 'strict' && text.charCodeAt(at) === HASH && text[at + 1] !== delimiter)) {
      at = nextBreak + 1;
      continue;
    }
    const row = { line, cells: [] as string[] };
    do {
      const opening = delimiter === ' ' || delimiter === '\t' ? at : afterSpaces(text, at);
      const closing = text.charCodeAt(opening) === QUOTE ? closingQuote(text, opening) : undefined;
      let end = closing === undefined ? at : delimiter === ' ' ? closing + 1 : afterSpaces(text, closing + 1);
      if (
        closing !== undefined &&
        closing >= 0 &&
        (end === text.length || text[end] === delimiter || text[end] === '\n')
      ) {
        const cell = text.slice(opening + 1, closing);
        row.cells.push(cell.includes('"') ? cell.replaceAll('""', '"') : cell);
        if (nextBreak < closing) {
          line += countLineBreaks(cell);
          nextBreak = indexOrEnd(text, '\n', closing);
        }
      } else {
        // A quote that closes on its own line, with more text after it, is part of the cell.
        if (closing !== undefined && (closing < 0 || closing > nextBreak || quoting === 'strict')) {
          throw new FileRefusal({ type: 'broken-csv', line: row.line });
        }
        const from = closing ?? at;
        if (nextDelimiter < from) nextDelimiter = indexOrEnd(text, delimiter, from);
        end = Math.min(nextDelimiter, nextBreak);
        row.cells.push(text.slice(at, end));
      }
      at = end + 1;
    } while (at <= nextBreak);
    yield row;
  }
}

/** The first quote that is not doubled, or -1. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
  return at;
}

function afterSpaces(text: string, start: number): number {
  let at = start;
  while (text.charCodeAt(at) === SPACE) at++;
  return at;
}

function indexOrEnd(text: string, sought: string, start: number): number {
  const at = text.indexOf(sought, start);
  return at < 0 ? text.length : at;
}

/** Excel quotes cells between tabs; Sheets and people do not. So quotes count only if all of them are well formed. */
export function hasSoundQuotes(text: string, delimiter: string): boolean {
  if (!text.startsWith('"') && !text.includes('\n"') && !text.includes(`${delimiter}"`)) return false;
  try {
    for (const _ of quotedRows(text, delimiter, 'strict'));
    return true;
  } catch (error) {
    if (error instanceof FileRefusal) return false;
    throw error;
  }
}
