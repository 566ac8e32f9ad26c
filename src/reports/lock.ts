import { mkdirSync, rmdirSync, statSync } from 'node:fs';
import { sleep } from '../node/file-storage.ts';

const WAIT_MS = 10;
const MOST_WAITS = 200;

/**
 * Keeps other hangwheels from a file while `change` runs, since appending is not atomic on a network share. A lock
 * that outlasts all the waiting was left by a crash. Where none can be made, the change goes ahead without.
 */
export function whileLocked<Value>(file: string, change: () => Value): Value {
  const lock = `${file}.lock`;
  const isHeld = take(lock);
  try {
    return change();
  } finally {
    if (isHeld) release(lock);
  }
}

function take(lock: string): boolean {
  let holder: number | undefined;
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    try {
      mkdirSync(lock);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return false;
    }
    // A share's clock may differ from ours, so a lock's date only tells one holder from the next.
    const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt !== holder) [holder, waits] = [madeAt, 0];
    sleep(WAIT_MS);
  }
  return true;
}

function release(lock: string): void {
  try {
    rmdirSync(lock);
  } catch {
    // Another process took it for a crash's, and has removed it.
  }
}
