import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';

const FORMAT_VERSION = 1;

export type StoreNotice =
  | { readonly type: 'cannot-save'; readonly path: string }
  | { readonly type: 'damaged' | 'newer'; readonly path: string; readonly line?: number | undefined };

export function defaultDataPath(): string {
  return resolve(process.env.HANGWHEEL_HOME || envPaths('hangwheel', { suffix: '' }).data);
}

/** Versioned JSON records in one folder. Nothing here throws: trouble becomes a notice, given once. */
export class DataFolder {
  readonly #path: string;
  readonly #isWritable: boolean;
  readonly #noticed = new Set<string>();
  #notices: StoreNotice[] = [];

  constructor(path: string, { save }: { save: boolean }) {
    this.#path = path;
    this.#isWritable = save;
  }

  /** Whether everything written so far is on disk. */
  get isSaving(): boolean {
    return this.#isWritable && !this.#noticed.has('cannot-save');
  }

  takeNotices(): StoreNotice[] {
    const notices = this.#notices;
    this.#notices = [];
    return notices;
  }

  list(folder: string): string[] {
    try {
      return readdirSync(join(this.#path, folder)).filter((name) => name.endsWith('.json'));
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

  read<Record>(name: string, schema: v.GenericSchema<unknown, Record>): Record | undefined {
    const bytes = this.bytes(name);
    return bytes && this.parse(bytes.toString(), schema, name);
  }

  parse<Record>(
    json: string,
    schema: v.GenericSchema<unknown, Record>,
    name: string,
    line?: number,
  ): Record | undefined {
    const result = decode(json, schema);
    if ('record' in result) return result.record;
    this.#report(result.fault, name, line);
    return undefined;
  }

  /** Replaces a record in one step. A damaged one is moved aside first, and one from a newer version is left be. */
  write(name: string, schema: v.GenericSchema, record: object): void {
    this.#change(name, (path) => {
      const old = this.bytes(name);
      const result = old && decode(old.toString(), schema);
      if (result && 'fault' in result) {
        if (result.fault === 'newer') return this.#report('newer', name);
        this.#report('damaged', name);
        renameSync(path, `${path}.damaged-${Date.now()}`);
      }
      const draft = `${path}.${process.pid}.tmp`;
      try {
        writeFileSync(draft, `${encode(record)}\n`);
        renameSync(draft, path);
      } catch (error) {
        rmSync(draft, { force: true });
        throw error;
      }
    });
  }

  /**
   * Adds a line in one write, which the system keeps whole among other processes' writes. The line break comes
   * first, so that a line cut short by a crash cannot swallow the next.
   */
  append(name: string, record: object): boolean {
    return this.#change(name, (path) => appendFileSync(path, `\n${encode(record)}`));
  }

  /** Removes a record, unless it is one that this version cannot read. */
  remove(name: string, schema: v.GenericSchema): void {
    if (this.read(name, schema) !== undefined) this.#change(name, (path) => rmSync(path, { force: true }));
  }

  #change(name: string, change: (path: string) => void): boolean {
    if (!this.#isWritable) return false;
    const path = join(this.#path, name);
    try {
      makeFolder(dirname(path));
      change(path);
      return true;
    } catch {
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

type Fault = 'damaged' | 'newer';

// Node's own recursive mkdir never returns under a file system that refuses new folders with ENOENT, as /proc does.
function makeFolder(path: string, mayLackParent = true): void {
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return;
    if (code !== 'ENOENT' || !mayLackParent || dirname(path) === path) throw error;
    makeFolder(dirname(path));
    makeFolder(path, false);
  }
}

function encode(record: object): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...record });
}

function decode<Record>(json: string, schema: v.GenericSchema<unknown, Record>): { record: Record } | { fault: Fault } {
  try {
    const parsed: { version?: unknown } = JSON.parse(json);
    if (parsed.version === FORMAT_VERSION) return { record: v.parse(schema, parsed) };
    return { fault: typeof parsed.version === 'number' && parsed.version > FORMAT_VERSION ? 'newer' : 'damaged' };
  } catch {
    return { fault: 'damaged' };
  }
}
