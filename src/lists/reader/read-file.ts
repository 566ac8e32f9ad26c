import { closeSync, openSync, readSync } from 'node:fs';
import type { ReadChoices } from './choices.ts';
import { MAX_FILE_BYTES, MEGABYTE } from './limits.ts';
import { ListReader } from './list-reader.ts';
import type { FileProblem } from './problems.ts';
import { FileRefusal, sureList, WordFileError } from './word-file-error.ts';
import type { WordList } from './word-list.ts';

const STDIN = 0;
const RETRY_MILLISECONDS = 5;

const PROBLEMS: Record<string, FileProblem> = {
  ENOENT: { type: 'missing' },
  ENOTDIR: { type: 'missing' },
  EISDIR: { type: 'folder' },
  EACCES: { type: 'no-permission' },
  EPERM: { type: 'no-permission' },
};

/** Reads a file or a pipe. Returns a sure reading of at least one entry, or throws a WordFileError. */
export function readWordFile(path: string, choices: ReadChoices = {}): WordList {
  return sureList(openWordFile(path).read(choices), path);
}

/** Loads a file or a pipe once, to be read under any choices. Throws a WordFileError. */
export function openWordFile(path: string): ListReader {
  let descriptor = STDIN;
  try {
    descriptor = open(path);
    return new ListReader(readToEnd(descriptor), path);
  } catch (error) {
    const code = codeOf(error);
    const problem = error instanceof FileRefusal ? error.problem : PROBLEMS[code];
    throw new WordFileError(path, problem ?? { type: 'unreadable', code });
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

function open(path: string): number {
  try {
    return openSync(path, 'r');
  } catch (error) {
    // When Node starts a child, its standard input is a socket, which cannot be opened by name.
    if (path === '/dev/stdin') return STDIN;
    throw error;
  }
}

function readToEnd(descriptor: number): Buffer {
  const pieces: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(MEGABYTE);
  for (let length = 0; length <= MAX_FILE_BYTES; ) {
    const count = readSome(descriptor, buffer);
    if (count === 0) return Buffer.concat(pieces);
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    length += count;
  }
  throw new FileRefusal({ type: 'too-large' });
}

function readSome(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      // Windows ends a pipe with an error, and a non-blocking one may simply have nothing yet.
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'UNKNOWN';
}
