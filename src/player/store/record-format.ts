import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';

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

/** Gzip keeps the answer from a glance, and its checksum finds damage. */
export function seal(value: object): string {
  return btoa(strFromU8(gzipSync(strToU8(JSON.stringify(value)), { level: 1, mtime: 0 }), true));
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
