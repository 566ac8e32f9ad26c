import { accessSync, constants, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** How Windows refuses a file that a virus scanner or an indexer has open for a moment. */
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_WAITS_MS = [5, 10, 20, 40, 80];

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function retryWhileBusy(change: () => void): void {
  for (const wait of RETRY_WAITS_MS) {
    try {
      change();
      return;
    } catch (error) {
      if (!BUSY.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      sleep(wait);
    }
  }
  change();
}

/** Replaces a file in one step, so that a crash leaves either the old one or the new. */
export function replaceFile(path: string, content: string | Uint8Array, draftFolder: string = dirname(path)): void {
  const draft = join(draftFolder, `${basename(path)}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, content);
    retryWhileBusy(() => renameSync(draft, path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Removes the drafts of processes that were killed in the middle of `replaceFile`. */
export function removeDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const [, pid] = /\.(\d+)\.tmp$/.exec(name) ?? [];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

// Node's own recursive mkdir never returns under a file system that refuses new folders with ENOENT, as /proc does.
export function makeFolder(path: string, mayLackParent = true): void {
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

/** A folder that is not there yet is judged by the one that it would be made in. */
export function mayWriteIn(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch (error) {
    return (
      (error as NodeJS.ErrnoException).code === 'ENOENT' && dirname(folder) !== folder && mayWriteIn(dirname(folder))
    );
  }
}
