import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { ReadChoices } from './choices.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { ListReader } from './list-reader.ts';
import type { FileProblem } from './problems.ts';
import { FileRefusal, sureList, WordFileError } from './word-file-error.ts';
import type { WordList } from './word-list.ts';

const STDIN = 0;
const FIRST_BUFFER_BYTES = 64 * 1024;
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
    throw new WordFileError(
      path,
      error instanceof FileRefusal ? error.problem : (PROBLEMS[code] ?? { type: 'unreadable', code }),
    );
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
  const stats = fstatSync(descriptor);
  if (stats.isDirectory()) throw new FileRefusal({ type: 'folder' });
  if (stats.size > MAX_FILE_BYTES) throw new FileRefusal({ type: 'too-large' });

  let buffer = Buffer.allocUnsafe(Math.max(stats.size + 1, FIRST_BUFFER_BYTES));
  let length = 0;
  for (;;) {
    const count = readSome(descriptor, buffer, length);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    if (length > MAX_FILE_BYTES) throw new FileRefusal({ type: 'too-large' });
    if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(4 * length, MAX_FILE_BYTES + 1));
  }
}

function readSome(descriptor: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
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
