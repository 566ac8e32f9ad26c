import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { makeFolder, mayWriteIn, replaceFile, retryWhileBusy } from './files.ts';
import { decode, encode, type Fault, type RecordFormat } from './record-format.ts';

export type StoreNotice =
  | { readonly type: 'cannot-save'; readonly path: string }
  | { readonly type: Fault; readonly path: string; readonly line?: number | undefined };

export function defaultDataPath(): string {
  return resolve(process.env.HANGWHEEL_HOME || envPaths('hangwheel', { suffix: '' }).data);
}

/** Versioned JSON records in one folder. Nothing here throws: trouble becomes a notice, given once. */
export class DataFolder {
  readonly #path: string;
  readonly #isWritable: boolean;
  readonly #noticed = new Set<string>();
  /** What this process last wrote to each record, which needs no checking when it is found there again. */
  readonly #written = new Map<string, string>();
  #notices: StoreNotice[] = [];
  #hasFailed = false;

  constructor(path: string, { save }: { save: boolean }) {
    this.#path = path;
    this.#isWritable = save;
  }

  /** Not when saving is off, the last write failed, or the folder would refuse the first. */
  get isSaving(): boolean {
    return this.#isWritable && !this.#hasFailed && mayWriteIn(this.#path);
  }

  subfolder(name: string): DataFolder {
    return new DataFolder(join(this.#path, name), { save: this.#isWritable });
  }

  takeNotices(): StoreNotice[] {
    const notices = this.#notices;
    this.#notices = [];
    return notices;
  }

  list(folder: string): string[] {
    try {
      return readdirSync(join(this.#path, folder));
    } catch {
      return [];
    }
  }

  bytes(name: string): Buffer | undefined {
    try {
      return readFileSync(join(this.#path, name));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') this.#report('damaged', name);
      return undefined;
    }
  }

  read<Value>(name: string, format: RecordFormat<Value>): Value | undefined {
    const bytes = this.bytes(name);
    return bytes && this.parse(bytes.toString(), format, name);
  }

  /** The readable records of a file that has one a line. */
  lines<Value>(name: string, format: RecordFormat<Value>): Value[] {
    const lines = this.bytes(name)?.toString().split('\n') ?? [];
    return lines.flatMap((line, i) => (line.trim() === '' ? [] : (this.parse(line, format, name, i + 1) ?? [])));
  }

  /** The lines of a file that hold some text. It searches the bytes, so that a long file does not slow the start. */
  *linesWith(name: string, text: string): Generator<string> {
    const bytes = this.bytes(name) ?? Buffer.alloc(0);
    for (let at = bytes.indexOf(text); at >= 0; ) {
      const lineBreak = bytes.indexOf('\n', at);
      const end = lineBreak < 0 ? bytes.length : lineBreak;
      yield bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, end);
      at = bytes.indexOf(text, end);
    }
  }

  parse<Value>(json: string, format: RecordFormat<Value>, name: string, line?: number): Value | undefined {
    const result = decode(format, json);
    if ('value' in result) return result.value;
    this.#report(result.fault, name, line);
    return undefined;
  }

  /**
   * Replaces a record in one step, and says whether it did. A damaged one is moved aside first, and one from a newer
   * version is left be.
   */
  write(name: string, format: RecordFormat<unknown>, record: object): boolean {
    if (!this.#isWritable) return false;
    const old = this.bytes(name)?.toString();
    const result = old === undefined || old === this.#written.get(name) ? undefined : decode(format, old);
    const fault = result && 'fault' in result ? result.fault : undefined;
    if (fault) this.#report(fault, name);
    if (fault === 'newer') return false;
    return this.#change(name, (path) => {
      if (fault) retryWhileBusy(() => renameSync(path, `${path}.damaged-${Date.now()}`));
      const text = `${encode(format, record)}\n`;
      replaceFile(path, text);
      this.#written.set(name, text);
    });
  }

  /**
   * Adds a line in one write, which the system keeps whole among other processes' writes. The line break comes
   * first, so that a line cut short by a crash cannot swallow the next.
   */
  append(name: string, format: RecordFormat<unknown>, record: object): boolean {
    return this.#change(name, (path) => retryWhileBusy(() => appendFileSync(path, `\n${encode(format, record)}`)));
  }

  /** Writes a file that is the user's own and no record, and gives its path if it did. */
  writeText(name: string, text: string): string | undefined {
    return this.#change(name, (path) => replaceFile(path, text)) ? join(this.#path, name) : undefined;
  }

  /** Removes a record, unless it is one that this version cannot read. */
  remove(name: string, format: RecordFormat<unknown>): void {
    if (this.read(name, format) !== undefined) this.discard(name);
  }

  discard(name: string): void {
    this.#written.delete(name);
    this.#change(name, (path) => retryWhileBusy(() => rmSync(path, { force: true })));
  }

  #change(name: string, change: (path: string) => void): boolean {
    if (!this.#isWritable) return false;
    const path = join(this.#path, name);
    try {
      if (!existsSync(dirname(path))) makeFolder(dirname(path));
      change(path);
      this.#hasFailed = false;
      return true;
    } catch {
      this.#hasFailed = true;
      this.#notify('cannot-save', { type: 'cannot-save', path: this.#path });
      return false;
    }
  }

  #report(type: Fault, name: string, line?: number): void {
    this.#notify(`${type} ${name}`, { type, path: join(this.#path, name), line });
  }

  #notify(subject: string, notice: StoreNotice): void {
    if (!this.#noticed.has(subject)) this.#notices.push(notice);
    this.#noticed.add(subject);
  }
}
