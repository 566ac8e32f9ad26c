import type { Packs } from '../lists/packs.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Adviser } from '../solver/adviser.ts';

/** All that differs between Node, a browser and a test. */
export interface Platform {
  readonly packs: Packs;
  readonly adviser: Adviser;
  readonly clock: Clock;
  /** The player's own day, as YYYY-MM-DD. */
  today(): string;
  /** Where players' settings, games and results are kept. */
  openStorage(): Storage;
  /** For the codes that carry a list's own words. `decompress` throws past `mostBytes`, or on damage. */
  readonly brotli: { compress(text: string): Uint8Array; decompress(bytes: Uint8Array, mostBytes: number): string };
  /** The user's list that a saved game names, if it can still be read. */
  reopenList(saved: Pick<WordSource, 'file' | 'readAs'>): Promise<WordSource | undefined>;
}

export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Returns a function that calls it off. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Math.floor(performance.now()),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** The time of one match, which passes only while it runs. */
export class Stopwatch {
  readonly #clock: Clock;
  #elapsed: number;
  #startedAt: number | undefined;

  constructor(clock: Clock, elapsed: number) {
    this.#clock = clock;
    this.#elapsed = elapsed;
  }

  get isRunning(): boolean {
    return this.#startedAt !== undefined;
  }

  set isRunning(isRunning: boolean) {
    this.#elapsed = this.now();
    this.#startedAt = isRunning ? this.#clock.now() : undefined;
  }

  now(): number {
    return this.#elapsed + (this.#startedAt === undefined ? 0 : this.#clock.now() - this.#startedAt);
  }
}

/** Named files, such as `games/a.json`. Any method but `list` and `size` may throw. */
export interface Storage {
  /** Whether what is written outlasts the run. */
  readonly isLasting: boolean;
  /** Where a person finds a file, or with no name, all of them. */
  placeOf(name: string): string;
  list(folder: string): string[];
  /** In bytes. A missing file has none. */
  size(name: string): number;
  /** Nothing if the file is missing. */
  read(name: string, from?: number, to?: number): Uint8Array | undefined;
  /** In one step, so that a crash leaves either the old file or the new. */
  replace(name: string, bytes: Uint8Array): void;
  /** In one write, which stays whole among other processes' writes. */
  append(name: string, bytes: Uint8Array): void;
  /** The file goes only once all that was written before is safely stored. */
  remove(name: string): void;
}

/** What is kept of a long list of records, so that they need not all be read again. */
export interface Summary<Value, Item> {
  /** The name of its cache. Change it whenever `add` or the value's shape changes. */
  readonly name: string;
  /** The value is plain JSON. */
  start(): Value;
  /** It may change the value in place. */
  add(value: Value, item: Item): Value;
}

/** Reads what another storage has, and keeps its own changes in memory. */
export class MemoryStorage implements Storage {
  readonly isLasting = false;
  readonly #base: Storage;
  /** A changed file is the first `kept` bytes of the base's, and then those added. A removed one is null. */
  readonly #changed = new Map<string, { kept: number; added: Uint8Array[]; size: number } | null>();

  constructor(base: Storage) {
    this.#base = base;
  }

  placeOf(name: string): string {
    return this.#base.placeOf(name);
  }

  list(folder: string): string[] {
    const inside = [...this.#changed.keys()].filter((name) => name.startsWith(`${folder}/`));
    const names = [
      ...this.#base.list(folder),
      ...inside.map((name) => name.slice(folder.length + 1).replace(/\/.*/, '')),
    ];
    return [...new Set(names)].filter((name) => this.#changed.get(`${folder}/${name}`) !== null);
  }

  size(name: string): number {
    return this.#changed.has(name) ? (this.#changed.get(name)?.size ?? 0) : this.#base.size(name);
  }

  read(name: string, from = 0, to?: number): Uint8Array | undefined {
    const file = this.#changed.get(name);
    if (!file) return file === null ? undefined : this.#base.read(name, from, to);
    const start = Math.min(from, file.kept);
    const bytes = new Uint8Array(file.size - start);
    if (start < file.kept) bytes.set(this.#base.read(name, start, file.kept) ?? []);
    let at = file.kept - start;
    for (const part of file.added) {
      bytes.set(part, at);
      at += part.length;
    }
    return bytes.subarray(from - start, (to ?? file.size) - start);
  }

  replace(name: string, bytes: Uint8Array): void {
    this.#changed.set(name, { kept: 0, added: [bytes], size: bytes.length });
  }

  append(name: string, bytes: Uint8Array): void {
    const size = this.size(name);
    const file = this.#changed.get(name) ?? { kept: size, added: [], size };
    file.added.push(bytes);
    file.size += bytes.length;
    this.#changed.set(name, file);
  }

  remove(name: string): void {
    this.#changed.set(name, null);
  }
}
