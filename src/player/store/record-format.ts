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
