import { tablesOfFile } from './formats/file-formats.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { readBytes } from './read-bytes.ts';
import { Reading } from './reading.ts';
import { readTables } from './table/read-table.ts';
import { FileRefusal, WordFileError } from './word-file-error.ts';
import type { ReadOptions, WordList } from './word-list.ts';

/** Reads a file or a pipe. Returns at least one entry, or throws a WordFileError. */
export function readWordFile(path: string, options: ReadOptions = {}): WordList {
  return namingFile(path, () => parseBytes(readBytes(path), path, options));
}

/** The same for bytes at hand. `name` gives the extension, and names the file in errors. */
export function parseWordBytes(bytes: Uint8Array, name: string, options: ReadOptions = {}): WordList {
  return namingFile(name, () =>
    parseBytes(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), name, options),
  );
}

function namingFile(file: string, read: () => WordList): WordList {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileRefusal) throw new WordFileError(file, error.problem);
    throw new WordFileError(file, { type: 'unreadable', code: 'UNKNOWN' }, { cause: error });
  }
}

function parseBytes(bytes: Buffer, name: string, options: ReadOptions): WordList {
  if (bytes.length > MAX_FILE_BYTES) throw new FileRefusal({ type: 'too-large' });
  const reading = new Reading(options);
  readTables(tablesOfFile(bytes, name, reading), reading);
  const list = reading.toList();
  if (list.entries.length > 0) return list;
  const { skipped, format } = list;
  const telling = skipped.find(({ reason }) => reason !== 'no-letter');
  if (telling) throw new FileRefusal({ type: 'nothing-playable', ...telling });
  const isTree = format === 'json' || format === 'yaml';
  if (skipped.length === 0) throw new FileRefusal({ type: isTree ? 'no-text' : 'empty' });
  throw new FileRefusal({ type: options.columns ? 'no-answers' : isTree ? 'no-text' : 'no-letters' });
}
