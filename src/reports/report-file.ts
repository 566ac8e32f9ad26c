import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { canEncode, dialectOf, encodingOf, lacksMark, newDialect } from './dialect.ts';
import { whileLocked } from './lock.ts';
import { COLUMNS, csvLines, type ReportRow } from './rows.ts';

export type ReportProblem = 'in-use' | 'no-folder' | 'unwritable' | 'not-a-report' | 'not-csv' | 'old-encoding';

const MARK = '\ufeff';
const MOST_BYTES = 64 * 2 ** 20;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers|docx?|pdf)$/i;
const PROBLEMS: Readonly<Record<string, ReportProblem>> = {
  EBUSY: 'in-use',
  ENOENT: 'no-folder',
  ENOTDIR: 'no-folder',
};

/**
 * Adds rows to a report, in the file's own dialect, or says why it cannot. With no rows it only makes the file ready.
 * `toCome` is text that later rows will hold.
 */
export function appendRows(file: string, rows: readonly ReportRow[], toCome = ''): ReportProblem | undefined {
  if (WORKBOOK.test(file)) return 'not-csv';
  try {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found && (!found.isFile() || found.size > MOST_BYTES)) return 'not-a-report';
    return whileLocked(file, () => append(file, rows, toCome));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return PROBLEMS[code] ?? 'unwritable';
  }
}

function append(file: string, rows: readonly ReportRow[], toCome: string): ReportProblem | undefined {
  // Opened for writing, so that a file that will refuse rows says so before there are any.
  const bytes = readFileSync(file, { flag: 'a+' });
  const encoding = encodingOf(bytes);
  const text = bytes.toString(encoding);
  const isNew = text.trim() === '';
  const dialect = isNew ? { ...newDialect(file), encoding } : dialectOf(text, encoding);
  if (!dialect) return 'not-a-report';

  const { delimiter, lineBreak } = dialect;
  const lines = [...(isNew ? [COLUMNS.join(delimiter)] : []), ...csvLines(rows, delimiter)];
  if (!canEncode(lines.join('') + toCome, dialect)) return 'old-encoding';
  if (lines.length === 0) return undefined;
  const opening = text === '' ? MARK : isNew || /[\r\n]$/.test(text) ? '' : lineBreak;
  const added = Buffer.from(opening + lines.join(lineBreak) + lineBreak, encoding);
  // Written in place, so that a shared file keeps its owner and permissions.
  if (text !== '' && lacksMark(bytes, added, dialect)) writeFileSync(file, MARK + text, { flag: 'r+' });
  appendFileSync(file, added);
  return undefined;
}
