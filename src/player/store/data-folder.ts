import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Storage } from '../../core/platform.ts';

export type Json = Readonly<Record<string, unknown>>;

/** Takes a record of one version to the next. It may throw on one that is damaged. */
export type Migration = (record: Json) => Json;

/** One kind of stored record. Its version is 1, and one more for each migration. */
export interface RecordFormat<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly migrations?: readonly Migration[];
}

export type Fault = 'damaged' | 'newer';

export function encode({ migrations = [] }: RecordFormat<unknown>, record: object): string {
  return JSON.stringify({ version: migrations.length + 1, ...record });
}

export function decode<Value>(format: RecordFormat<Value>, json: string): { value: Value } | { fault: Fault } {
  const { schema, migrations = [] } = format;
  try {
    const { version, ...stored }: Json = JSON.parse(json);
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return { fault: 'damaged' };
    if (version > migrations.length + 1) return { fault: 'newer' };
    const current = migrations.slice(version - 1).reduce<Json>((record, migrate) => migrate(record), stored);
    return { value: v.parse(schema, current) };
  } catch {
    return { fault: 'damaged' };
  }
}

const MOST_UNSEALED_BYTES = 64 * 2 ** 20;
/** A move is too short to shrink, and the compressor takes 170 kB of tables each time. */
const LEAST_COMPRESSED_BYTES = 256;

/** Gzip keeps the answer from a glance, and its checksum finds damage. */
export function seal(value: object): string {
  const bytes = strToU8(JSON.stringify(value));
  return btoa(strFromU8(gzipSync(bytes, { level: bytes.length < LEAST_COMPRESSED_BYTES ? 0 : 1, mtime: 0 }), true));
}

/** Throws on damage. */
export function unseal(sealed: string): unknown {
  const packed = strToU8(atob(sealed), true);
  // Gzip ends with its content's checksum and length, neither of which fflate checks.
  const trailerOf = (gzip: Uint8Array): string => gzip.subarray(-8).join();
  const length = new DataView(packed.slice(-4).buffer).getUint32(0, true);
  const bytes = gunzipSync(packed, { out: new Uint8Array(Math.min(length, MOST_UNSEALED_BYTES)) });
  if (trailerOf(gzipSync(bytes, { level: 0 })) !== trailerOf(packed)) throw new Error('The seal is broken.');
  return JSON.parse(strFromU8(bytes));
}

/** A record's `sealed` field, opened. */
export function sealed<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value> {
  return v.pipe(
    v.object({ sealed: v.string() }),
    v.transform((record) => unseal(record.sealed)),
    schema,
  );
}

export type StoreNotice =
  | { readonly type: 'taken-over' }
  | { readonly type: 'cannot-save'; readonly path: string }
  | { readonly type: Fault; readonly path: string; readonly line?: number | undefined };

/** A record, and the bytes of its file that hold it. */
export interface Line<Value> {
  readonly value: Value;
  readonly from: number;
  readonly to: number;
}

export interface Lines<Value> {
  readonly lines: Line<Value>[];
  /** What was wrong with the other lines. */
  readonly faults: ReadonlySet<Fault>;
  /** Where the reading ended. */
  readonly end: number;
}

const LINE_BREAK = 10;

/** Versioned JSON records in one folder. Nothing here throws: trouble becomes a notice, given once. */
export class DataFolder {
  readonly #storage: Storage;
  readonly #prefix: string;
  readonly #noticed = new Set<string>();
  readonly #notices: StoreNotice[] = [];
  #hasFailed = false;

  constructor(storage: Storage, prefix = '') {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  /** Not when saving is off, the last write failed, or the folder would refuse the first. */
  get isSaving(): boolean {
    return !this.#hasFailed && this.#storage.isLasting;
  }

  subfolder(name: string): DataFolder {
    return new DataFolder(this.#storage, `${this.#prefix}${name}/`);
  }

  takeNotices(): StoreNotice[] {
    return this.#notices.splice(0);
  }

  /** A notice with a subject is given only once. */
  notify(notice: StoreNotice, subject?: string): void {
    const isWaiting = !subject && this.#notices.some(({ type }) => type === notice.type);
    if (!isWaiting && !(subject && this.#noticed.has(subject))) this.#notices.push(notice);
    if (subject) this.#noticed.add(subject);
  }

  report(type: Fault, name: string, line?: number): void {
    this.notify({ type, path: this.#storage.placeOf(this.#prefix + name), line }, `${type} ${name}`);
  }

  list(folder: string): string[] {
    return this.#storage.list(this.#prefix + folder);
  }

  size(name: string): number {
    return this.#storage.size(this.#prefix + name);
  }

  bytes(name: string, from?: number, to?: number): Uint8Array | undefined {
    try {
      return this.#storage.read(this.#prefix + name, from, to);
    } catch {
      this.report('damaged', name);
      return undefined;
    }
  }

  /** A record, or what is wrong with it, without a notice. */
  inspect<Value>(name: string, format: RecordFormat<Value>): { value?: Value; fault?: Fault } {
    const bytes = this.bytes(name);
    return bytes ? decode(format, strFromU8(bytes)) : {};
  }

  read<Value>(name: string, format: RecordFormat<Value>): Value | undefined {
    const { value, fault } = this.inspect(name, format);
    if (fault) this.report(fault, name);
    return value;
  }

  /** The readable records of a file that has one a line, or of a part of it. */
  lines<Value>(name: string, format: RecordFormat<Value>, start = 0, end?: number): Lines<Value> {
    const bytes = this.bytes(name, start, end) ?? new Uint8Array();
    const lines: Line<Value>[] = [];
    const faults = new Set<Fault>();
    for (let from = 0, number = 1; from < bytes.length; number++) {
      const lineBreak = bytes.indexOf(LINE_BREAK, from);
      const to = lineBreak < 0 ? bytes.length : lineBreak;
      const json = strFromU8(bytes.subarray(from, to));
      const result = decode(format, json);
      if ('value' in result) lines.push({ value: result.value, from: start + from, to: start + to });
      else if (json.trim() !== '') {
        faults.add(result.fault);
        this.report(result.fault, name, start === 0 ? number : undefined);
      }
      from = to + 1;
    }
    return { lines, faults, end: start + bytes.length };
  }

  /**
   * Replaces a record in one step, and says whether it will outlast the run. A damaged one is set aside first, and one
   * from a newer version is left be.
   */
  write(name: string, format: RecordFormat<unknown>, record: object): boolean {
    const { fault } = this.inspect(name, format);
    if (fault) this.report(fault, name);
    if (fault === 'newer' || (fault && !this.setAside(name))) return false;
    return this.replace(name, `${encode(format, record)}\n`) && this.#storage.isLasting;
  }

  /** Says whether it worked, as the methods below do. It takes no care of what was there. */
  replace(name: string, text: string): boolean {
    return this.#change(() => this.#storage.replace(this.#prefix + name, strToU8(text)));
  }

  append(name: string, text: string): boolean {
    return this.#change(() => this.#storage.append(this.#prefix + name, strToU8(text)));
  }

  /** Keeps a copy of a damaged file, under a name that nothing reads. */
  setAside(name: string): boolean {
    return this.#change(() => {
      const bytes = this.#storage.read(this.#prefix + name);
      if (bytes) this.#storage.replace(`${this.#prefix}${name}.damaged-${Date.now()}`, bytes);
    });
  }

  /** Writes a file that is the user's own and no record, and gives its path if it is there to stay. */
  writeText(name: string, text: string): string | undefined {
    return this.replace(name, text) && this.#storage.isLasting ? this.#storage.placeOf(this.#prefix + name) : undefined;
  }

  discard(name: string): void {
    this.#storage.remove(this.#prefix + name);
  }

  #change(change: () => void): boolean {
    try {
      change();
      this.#hasFailed = false;
    } catch {
      this.#hasFailed = true;
      this.notify({ type: 'cannot-save', path: this.#storage.placeOf(this.#prefix) }, 'cannot-save');
    }
    return !this.#hasFailed;
  }
}

/** The line break comes first, so that a line cut short by a crash cannot swallow the next. */
export function lineOf(format: RecordFormat<unknown>, record: object): string {
  return `\n${encode(format, record)}`;
}
