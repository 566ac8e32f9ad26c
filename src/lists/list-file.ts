import { WordFileError } from './reader/word-file-error.ts';
import type { ReadOptions, WordList } from './reader/word-list.ts';
import { fileSource, regularFile, type WordSource } from './word-source.ts';

/** The saved game needs no file. Its list serves only hints and the games after it. */
export async function listIfStillThere(saved: Pick<WordSource, 'file' | 'readAs'>): Promise<WordSource | undefined> {
  const { file, readAs = {} } = saved;
  if (file === undefined || !regularFile(file)) return undefined;
  try {
    return { ...fileSource(file, await readList(file, readAs), readAs), skipped: 0, doubtfulEncoding: undefined };
  } catch (error) {
    if (error instanceof WordFileError) return undefined;
    throw error;
  }
}

export async function readList(file: string, options: ReadOptions): Promise<WordList> {
  const { readWordFile } = await import('./reader/read-file.ts');
  // A listener cannot run until the list is read and dealt from. With none, Ctrl-C ends the process at once.
  const listeners = process.listeners('SIGINT');
  process.removeAllListeners('SIGINT');
  setImmediate(() => {
    for (const listener of listeners.toReversed()) process.prependListener('SIGINT', listener);
  });
  return readWordFile(file, options);
}
