import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import type { Summary } from '../../core/platform.ts';
import { hash } from '../../core/random.ts';
import type { DataFolder, Line, Lines } from './data-folder.ts';
import { encode } from './data-folder.ts';

interface Cached<Value> {
  readonly value: Value;
  /** How many bytes of the file it covers, and a hash of the last of them, which tells if the file was replaced. */
  readonly end: number;
  readonly mark: number;
}

/** A checksum vouches for the JSON, which is quicker than checking its every part. */
const CACHE = {
  schema: v.pipe(
    v.object({ json: v.string(), sum: v.number() }),
    v.check(({ json, sum }) => hash(json) === sum),
    v.transform(({ json }): Cached<unknown> => JSON.parse(json)),
  ),
};
const MARKED_BYTES = 1024;
/** Fewer bytes than this are quicker to read again than to cache. */
const MOST_UNCACHED_BYTES = 16_384;

/** The summaries of a file that only grows. Each is cached, and reads only the lines that were added since. */
export class SummarisedFile<Item> {
  readonly #folder: DataFolder;
  readonly #name: string;
  readonly #readFrom: (start: number) => Lines<Item>;
  readonly #known = new Map<string, Cached<unknown> & { readonly storedEnd: number }>();
  /** Statistics, and summaries that are rebuilt one after another, share one reading. */
  #whole: WeakRef<Lines<Item>> | undefined;

  constructor(folder: DataFolder, name: string, readFrom: (start: number) => Lines<Item>) {
    this.#folder = folder;
    this.#name = name;
    this.#readFrom = readFrom;
  }

  summary<Value>(summary: Summary<Value, Line<Item>>): Value {
    const cache = `summaries/${summary.name}.json`;
    const known = this.#known.get(cache);
    const found = known ?? this.#folder.inspect(cache, CACHE).value;
    const base = found && found.mark === this.#markAt(found.end) ? (found as Cached<Value>) : undefined;
    const { lines, end } = base ? this.#readFrom(base.end) : this.readWhole();
    const value = lines.reduce(summary.add, base ? base.value : summary.start());
    const cached = { value, end, mark: this.#markAt(end) };
    const storedEnd = base ? (known?.storedEnd ?? base.end) : 0;
    const isDue = end - storedEnd > MOST_UNCACHED_BYTES && this.#folder.isSaving;
    const json = isDue && JSON.stringify(cached);
    if (json) this.#folder.replace(cache, encode(CACHE, { json, sum: hash(json) }));
    this.#known.set(cache, { ...cached, storedEnd: isDue ? end : storedEnd });
    return value;
  }

  readWhole(): Lines<Item> {
    const last = this.#whole?.deref();
    const whole = last?.end === this.#folder.size(this.#name) ? last : this.#readFrom(0);
    this.#whole = new WeakRef(whole);
    return whole;
  }

  #markAt(end: number): number {
    const last = this.#folder.bytes(this.#name, Math.max(0, end - MARKED_BYTES), end);
    return hash(last ? strFromU8(last, true) : '');
  }
}
