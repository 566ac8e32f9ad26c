import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Storage } from '../core/platform.ts';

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
    return ifPossible(() => fs.readdirSync(path).filter((name) => !unremoved.has(join(path, name)))) ?? [];
  }

  size(name: string): number {
    const path = this.placeOf(name);
    return this.#has(path) ? (fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0) : 0;
  }

  read(name: string, from = 0, to = Infinity): Uint8Array | undefined {
    const path = this.placeOf(name);
    if (!this.#has(path)) return undefined;
    const file = fs.openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(to, fs.fstatSync(file).size) - from));
      return bytes.subarray(0, fs.readSync(file, bytes, 0, bytes.length, from));
    } finally {
      fs.closeSync(file);
    }
  }

  replace(name: string, bytes: Uint8Array): void {
    // Drafts are made in the root, which every run that writes sweeps.
    this.#write(name, (path) => replaceFile(path, bytes, this.#root));
  }

  append(name: string, bytes: Uint8Array): void {
    this.#write(name, (path) => retryWhileBusy(() => fs.appendFileSync(path, bytes)));
  }

  remove(name: string): void {
    const path = this.placeOf(name);
    if (!this.#has(path)) return;
    unflushed.delete(path);
    unremoved.add(path);
    flushSoon();
  }

  #has(path: string): boolean {
    return !unremoved.has(path) && fs.existsSync(path);
  }

  #write(name: string, write: (path: string) => void): void {
    const path = this.placeOf(name);
    if (unremoved.has(path)) flushNow();
    if (!fs.existsSync(dirname(path))) makeFolder(dirname(path));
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
  // Some file systems cannot flush, and a finished game's log that stays is removed when it is next found.
  for (const path of inFlight ? [inFlight, ...unflushed] : unflushed) {
    ifPossible(() => {
      const file = fs.openSync(path, FLUSH_MODE);
      ifPossible(() => fs.fsyncSync(file));
      fs.closeSync(file);
    });
  }
  for (const path of unremoved) ifPossible(() => retryWhileBusy(() => fs.rmSync(path, { force: true })));
  unflushed.clear();
  unremoved.clear();
}

export function ifPossible<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** How Windows refuses a file that a virus scanner or an indexer has open for a moment. */
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_WAITS_MS = [5, 10, 20, 40, 80];

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function retryWhileBusy(change: () => void): void {
  for (const wait of RETRY_WAITS_MS) {
    try {
      change();
      return;
    } catch (error) {
      if (!BUSY.includes(codeOf(error))) throw error;
      sleep(wait);
    }
  }
  change();
}

/** Replaces a file in one step, so that a crash leaves either the old one or the new. */
export function replaceFile(path: string, content: string | Uint8Array, draftFolder: string = dirname(path)): void {
  const draft = join(draftFolder, `${basename(path)}.${process.pid}.tmp`);
  try {
    fs.writeFileSync(draft, content);
    retryWhileBusy(() => fs.renameSync(draft, path));
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Removes the drafts of processes that were killed in the middle of `replaceFile`. */
function removeDrafts(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const [, pid] = /\.(\d+)\.tmp$/.exec(name) ?? [];
    if (pid && !isRunning(Number(pid))) fs.rmSync(join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

// Node's own recursive mkdir never returns under a file system that refuses new folders with ENOENT, as /proc does.
function makeFolder(path: string, mayLackParent = true): void {
  try {
    fs.mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return;
    if (codeOf(error) !== 'ENOENT' || !mayLackParent || dirname(path) === path) throw error;
    makeFolder(dirname(path));
    makeFolder(path, false);
  }
}

/** A folder that is not there yet is judged by the one that it would be made in. */
export function mayWriteIn(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch (error) {
    return codeOf(error) === 'ENOENT' && dirname(folder) !== folder && mayWriteIn(dirname(folder));
  }
}
