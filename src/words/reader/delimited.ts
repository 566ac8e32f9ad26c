import { isAnkiExport, parseAnki } from './anki.ts';
import { delimiterOfHeader, guessDelimiter } from './delimiter.ts';
import type { Origin } from './layout.ts';
import { parseLines } from './plain-text.ts';
import { quotedRows } from './quoted-rows.ts';
import { literalRows, readTable } from './table.ts';
import { Refusal } from './word-file-error.ts';
import type { ParsedList, WordList } from './word-list.ts';

// Excel pads the line with delimiters when it saves such a file again.
const SEP_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n|$)/i;
const QUOTED_CELL = /(?:^|\t)"/m;

/** Plain text, TSV or CSV, whichever the extension and the content point to. */
export function parseDelimited(text: string, extension: string, encoding: WordList['encoding']): ParsedList {
  if (isAnkiExport(text)) return parseAnki(text);

  const [sepLine = '', declared] = SEP_LINE.exec(text) ?? [];
  const delimiter = declared ?? delimiterOfHeader(text) ?? (extension === '.csv' ? guessDelimiter(text) : undefined);
  const body = text.slice(sepLine.length);
  if (delimiter && delimiter !== '\t')
    return readTable(quotedRows(body, delimiter, 'relaxed'), delimiter, 'spreadsheet');

  if (extension === '.csv' && !delimiter) return { ...parseTabs(body, 'spreadsheet'), format: 'csv', delimiter: null };
  if (declared || ['.csv', '.tsv', '.tab'].includes(extension)) return parseTabs(body, 'spreadsheet');
  // Excel's "Unicode text" is UTF-16, and has quotes even when it has only one column.
  const mayBeQuoted = encoding.startsWith('UTF-16') || text.includes('\t');
  return mayBeQuoted && QUOTED_CELL.test(text) ? parseTabs(text, 'typed') : parseLines(text);
}

/** Excel quotes cells between tabs; Sheets and people do not. So quotes count only if all of them are well formed. */
function parseTabs(text: string, origin: Origin): ParsedList {
  try {
    return readTable(quotedRows(text, '\t', 'strict'), '\t', origin);
  } catch (error) {
    if (!(error instanceof Refusal && error.problem.type === 'broken-csv')) throw error;
    return readTable(literalRows(text, '\t'), '\t', origin);
  }
}
