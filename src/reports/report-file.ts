import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../lists/reader/decode.ts';
import { ifPossible, mayWriteIn, replaceFile, sleep } from '../node/file-storage.ts';
import { parseReport } from './parse.ts';
import { type Layout, newLayout, type ReportRow, reportText, rowText, unescaped } from './rows.ts';

export type ReportProblem = 'in-use' | 'no-folder' | 'unwritable' | 'not-a-report' | 'not-csv';

/** A row on its way into a file. A file has no column for a row's identity, so rows that are alike are counted. */
export interface Delivery extends ReportRow {
  /** Once writing has begun: the row is in the file when the file has this many like it. */
  readonly nth?: number | undefined;
  /** The text that was being added for it. */
  readonly line?: string | undefined;
}

const CENTRAL_EUROPEAN = /^(bs|cs|hr|hu|pl|ro|sk|sl|sq|sr)\b/;
const MOST_BYTES = 64 * 2 ** 20;
export const WORKBOOK = /\.(xls[xmb]?|ods|numbers|docx?|pdf)$/i;
const PROBLEMS: Readonly<Record<string, ReportProblem>> = {
  EBUSY: 'in-use',
  ENOENT: 'no-folder',
  ENOTDIR: 'no-folder',
};

/** What the system's refusal of a file comes to. Any other error is thrown on. */
export function problemOf(error: unknown): ReportProblem {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return PROBLEMS[code] ?? 'unwritable';
}

/** Whether a path is a file of a size that a report could have. */
export function mayBeReport(path: string): boolean {
  const found = fs.statSync(path);
  return found.isFile() && found.size <= MOST_BYTES;
}

/** One report file, for as long as a run lasts. It is read again only when somebody else has changed it. */
export class ReportFile {
  readonly #path: string;
  #layout: Layout | undefined;
  #version = '';
  #counts = new Map<string, number>();
  #written: Delivery[] = [];

  constructor(path: string) {
    this.#path = path;
  }

  /**
   * Adds the rows that the file lacks, with any earlier ones that have gone from it, or says why it cannot. `keep`
   * is given them first, to store for a run that follows a crash. With no rows it only makes the file ready.
   */
  add(rows: readonly Delivery[], keep: (due: Delivery[]) => void = () => {}): ReportProblem | undefined {
    if (WORKBOOK.test(this.#path)) return 'not-csv';
    try {
      if (fs.existsSync(this.#path) && !mayBeReport(this.#path)) return 'not-a-report';
      return whileLocked(this.#path, () => this.#add(rows, keep));
    } catch (error) {
      this.#version = '';
      return problemOf(error);
    }
  }

  #add(rows: readonly Delivery[], keep: (due: Delivery[]) => void): ReportProblem | undefined {
    // Opened for writing, so that a file that will refuse rows says so before there are any.
    fs.closeSync(fs.openSync(this.#path, 'a'));
    const isChanged = this.#version !== versionOf(this.#path);
    if (isChanged) this.#read([...this.#written, ...rows]);
    const layout = this.#layout;
    if (!layout) return 'not-a-report';

    const isThere = (row: Delivery): boolean => (row.nth ?? Infinity) <= (this.#counts.get(likeness(row)) ?? 0);
    const lacking = [...(isChanged ? this.#written : []), ...rows].filter((row) => !isThere(row));
    if (isChanged) this.#written = this.#written.filter(isThere);
    const due = lacking.map((row) => ({ ...row, nth: this.#count(row), line: rowText(row, layout) }));
    if (due.length > 0) {
      keep(due);
      appendWhole(this.#path, due.map(({ line }) => line).join(''));
    }
    for (const row of due) this.#written.push(row);
    this.#version = versionOf(this.#path);
    return undefined;
  }

  /** Counts the file's rows, and brings it to UTF-8 with every column. */
  #read(ours: readonly Delivery[]): void {
    const bytes = fs.readFileSync(this.#path);
    const text = textOf(withoutTornRow(bytes, ours));
    const report = text !== undefined && parseReport(text.trim() === '' ? reportText([], newLayout(this.#path)) : text);
    this.#layout = report ? report.layout : undefined;
    if (!report) return;
    this.#counts = new Map();
    for (const row of report.rows) this.#count(row);
    const completed = Buffer.from(report.completed);
    if (!completed.equals(bytes)) rewrite(this.#path, completed);
  }

  #count(row: ReportRow): number {
    const count = (this.#counts.get(likeness(row)) ?? 0) + 1;
    this.#counts.set(likeness(row), count);
    return count;
  }
}

/** The cells that a spreadsheet's save leaves as they were. It rewrites dates, and `true` in capitals. */
function likeness({ name, word, result }: ReportRow): string {
  return [name, word, result].map(unescaped).join('\n').toLowerCase();
}

/** Nothing means that the bytes are no text. */
export function textOf(bytes: Buffer): string | undefined {
  try {
    if (isUtf8(bytes)) return bytes.toString();
    const guess = decodeText(bytes, undefined);
    const western = guess.doubt && guess.encoding === 'Windows-1250' && decodeText(bytes, 'Windows-1252').text;
    // In a few names, Hélène reads as well as Hélčne. Excel saves by the computer's language, so that decides.
    const isWestern =
      western && !/[¡-¿]/.test(western) && !CENTRAL_EUROPEAN.test(new Intl.Collator().resolvedOptions().locale);
    return (isWestern ? western : guess.text).replaceAll('\n', '\r\n');
  } catch {
    return undefined;
  }
}

function versionOf(path: string): string {
  const { ino, size, mtimeMs } = fs.statSync(path);
  return [ino, size, mtimeMs].join();
}

/** A crash can leave the start of a row at the file's end, cut even in mid-letter. */
function withoutTornRow(bytes: Buffer, ours: readonly Delivery[]): Buffer {
  const end = bytes.lastIndexOf('\n') + 1;
  const isTorn = ours.some(({ line }) => line && Buffer.from(line).indexOf(bytes.subarray(end)) === 0);
  return isTorn && end > 0 ? bytes.subarray(0, end) : bytes;
}

/** A full disk may take only part of the text, which is then taken back. */
function appendWhole(path: string, text: string): void {
  const { size } = fs.statSync(path);
  try {
    fs.appendFileSync(path, text);
  } catch (error) {
    fs.truncateSync(path, size);
    throw error;
  }
}

/** Replacing a file is safe from a crash, but takes a folder that we may write in, and makes us its owner. */
function rewrite(path: string, bytes: Buffer): void {
  const real = fs.realpathSync(path);
  const { uid, mode } = fs.statSync(real);
  if (uid === (process.getuid?.() ?? uid) && mayWriteIn(dirname(real))) {
    replaceFile(real, bytes);
    fs.chmodSync(real, mode);
  } else {
    // The file grows first, so that a full disk refuses before anything is overwritten.
    appendWhole(real, '\n'.repeat(Math.max(0, bytes.length - fs.statSync(real).size)));
    fs.writeFileSync(real, bytes, { flag: 'r+' });
    fs.truncateSync(real, bytes.length);
  }
}

const WAIT_MS = 10;
const MOST_WAITS = 200;

/**
 * Keeps other hangwheels from a file while `change` runs, since appending is not atomic on a network share. A lock
 * that outlasts all the waiting was left by a crash. Where none can be made, the change goes ahead without.
 */
function whileLocked<Value>(file: string, change: () => Value): Value {
  const lock = `${file}.lock`;
  const isHeld = takeLock(lock);
  try {
    return change();
  } finally {
    // Another process may have taken it for a crash's, and removed it.
    if (isHeld) ifPossible(() => fs.rmdirSync(lock));
  }
}

function takeLock(lock: string): boolean {
  let holder: number | undefined;
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    try {
      fs.mkdirSync(lock);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return false;
    }
    // A share's clock may differ from ours, so a lock's date only tells one holder from the next.
    const madeAt = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt !== holder) [holder, waits] = [madeAt, 0];
    sleep(WAIT_MS);
  }
  return true;
}
