import { isAscii, isUtf8 } from 'node:buffer';
import { COLUMNS } from './rows.ts';

/** How one report file is written. A spreadsheet that saves the file may change any of it. */
export interface Dialect {
  /** `latin1` stands for whichever code page Excel's plain "CSV" has used. */
  readonly encoding: 'utf8' | 'utf16le' | 'latin1';
  readonly delimiter: string;
  readonly lineBreak: string;
}

const DELIMITERS = [',', ';', '\t'];

/** Excel splits a CSV file at semicolons wherever the decimal mark is a comma. */
export function newDialect(file: string, locale?: string): Dialect {
  const usual = new Intl.NumberFormat(locale).format(0.5).includes(',') ? ';' : ',';
  return { encoding: 'utf8', delimiter: /\.tsv$/i.test(file) ? '\t' : usual, lineBreak: '\r\n' };
}

export function encodingOf(bytes: Buffer): Dialect['encoding'] {
  if (bytes.toString('hex', 0, 2) === 'fffe') return 'utf16le';
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** Nothing means that the text is no report. A teacher may have added columns, or translated the header. */
export function dialectOf(text: string, encoding: Dialect['encoding']): Dialect | undefined {
  const bare = text.replace(/["\ufeff]/g, '');
  const delimiter = DELIMITERS.find((mark) =>
    new RegExp(`^${COLUMNS.join(`${mark} ?`)}|${mark}(won|lost|unfinished)${mark}\\d+${mark}`, 'im').test(bare),
  );
  return delimiter ? { encoding, delimiter, lineBreak: /\r\n|\n|\r/.exec(text)?.[0] ?? '\r\n' } : undefined;
}

export function canEncode(text: string, { encoding }: Dialect): boolean {
  return encoding !== 'latin1' || !/[\u0080-\u009f\u0100-\uffff]/.test(text);
}

/** Without a byte order mark, Excel reads UTF-8 as its own code page. */
export function lacksMark(bytes: Buffer, added: Buffer, { encoding }: Dialect): boolean {
  return encoding === 'utf8' && !isAscii(added) && bytes.toString('hex', 0, 3) !== 'efbbbf';
}
