import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Storage } from '../core/storage.ts';
import { makeFolder, mayWriteIn, removeDrafts, replaceFile, retryWhileBusy } from './files.ts';

export function defaultDataPath(): string {
  return resolve(process.env.HANGWHEEL_HOME || envPaths('hangwheel', { suffix: '' }).data);
}

/** The files and folders that are not on the disk yet, and the files to remove once they are. */
const unflushed = new Set<string>();
const unremoved = new Set<string>();
let flushing: Promise<void> | undefined;
/** The one that is being flushed. */
let inFlight: string | undefined;

/** A write is with the system at once, and so outlasts a kill. The wait for the disk is on another thread. */
export class FileStorage implements Storage {
  readonly #root: string;
  readonly #sweptFolders = new Set<string>();

  constructor(root: string) {
    this.#root = root;
  }

  get isLasting(): boolean {
    return mayWriteIn(this.#root);
  }

  placeOf(name: string): string {
    return resolve(this.#root, name);
  }

  list(folder: string): string[] {
    const path = this.placeOf(folder);
    try {
      return readdirSync(path).filter((name) => !unremoved.has(join(path, name)));
    } catch {
      return [];
    }
  }

  size(name: string): number {
    const path = this.placeOf(name);
    return this.#has(path) ? (statSync(path, { throwIfNoEntry: false })?.size ?? 0) : 0;
  }

  read(name: string, from = 0, to = Infinity): Uint8Array | undefined {
    const path = this.placeOf(name);
    if (!this.#has(path)) return undefined;
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(to, fstatSync(file).size) - from));
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, from));
    } finally {
      closeSync(file);
    }
  }

  replace(name: string, bytes: Uint8Array): void {
    // Drafts are made in the root, which every run that writes sweeps.
    this.#write(name, (path) => replaceFile(path, bytes, this.#root));
  }

  append(name: string, bytes: Uint8Array): void {
    this.#write(name, (path) => retryWhileBusy(() => appendFileSync(path, bytes)));
  }

  remove(name: string): void {
    const path = this.placeOf(name);
    if (!this.#has(path)) return;
    unflushed.delete(path);
    unremoved.add(path);
    flushSoon();
  }

  #has(path: string): boolean {
    return !unremoved.has(path) && existsSync(path);
  }

  #write(name: string, write: (path: string) => void): void {
    const path = this.placeOf(name);
    if (unremoved.has(path)) flushNow();
    if (!existsSync(dirname(path))) makeFolder(dirname(path));
    for (const folder of [this.#root, dirname(path)]) {
      if (!this.#sweptFolders.has(folder)) removeDrafts(folder);
      this.#sweptFolders.add(folder);
    }
    write(path);
    unflushed.add(path).add(dirname(path));
    flushSoon();
  }
}

/** Resolves once all that has been written is on the disk. */
export function flushed(): Promise<void> {
  return flushing ?? Promise.resolve();
}

function flushSoon(): void {
  if (flushing) return;
  process.once('exit', flushNow);
  flushing = new Promise((resolve) => setImmediate(resolve)).then(async () => {
    // A set's loop also visits what is added while it runs.
    for (const path of unflushed) {
      unflushed.delete(path);
      inFlight = path;
      const file = await open(path, FLUSH_MODE).catch(() => undefined);
      await file?.sync().catch(() => {});
      await file?.close();
    }
    inFlight = undefined;
    flushNow();
    process.off('exit', flushNow);
    flushing = undefined;
  });
}

/** Windows flushes only a file that is open for writing, and no folder. */
const FLUSH_MODE = process.platform === 'win32' ? 'r+' : 'r';

/** Waits for the disk, which only a program that is ending can afford. */
export function flushNow(): void {
  for (const path of inFlight ? [inFlight, ...unflushed] : unflushed) {
    ifPossible(() => {
      const file = openSync(path, FLUSH_MODE);
      ifPossible(() => fsyncSync(file));
      closeSync(file);
    });
  }
  for (const path of unremoved) ifPossible(() => retryWhileBusy(() => rmSync(path, { force: true })));
  unflushed.clear();
  unremoved.clear();
}

/** Some file systems cannot flush, and a finished game's log that stays is removed when it is next found. */
function ifPossible(act: () => void): void {
  try {
    act();
  } catch {}
}
