import { realpathSync, statSync } from 'node:fs';
import { resolveLanguage } from '../core/packs.ts';
import type { ReadChoices } from './reader/choices.ts';
import type { ListReader } from './reader/list-reader.ts';
import { WordFileError } from './reader/word-file-error.ts';
import type { WordList } from './reader/word-list.ts';
import type { WordSource } from './word-source.ts';

/** The saved game needs no file. Its list serves only hints and the games after it. */
export async function listIfStillThere(saved: Pick<WordSource, 'file' | 'readAs'>): Promise<WordSource | undefined> {
  const { file, readAs = {} } = saved;
  if (file === undefined || !regularFile(file)) return undefined;
  try {
    const list = (await openList(file)).read(readAs);
    return list.entries.length > 0 ? { ...fileSource(file, list, readAs), skipped: 0 } : undefined;
  } catch (error) {
    if (error instanceof WordFileError) return undefined;
    throw error;
  }
}

/** Loads the reader, and then a file or a pipe. Throws a WordFileError. */
export async function openList(file: string): Promise<ListReader> {
  const { openWordFile } = await import('./reader/read-file.ts');
  // A listener cannot run until the list is read and dealt from. With none, Ctrl-C ends the process at once.
  const listeners = process.listeners('SIGINT');
  process.removeAllListeners('SIGINT');
  setImmediate(() => {
    for (const listener of listeners.toReversed()) process.prependListener('SIGINT', listener);
  });
  return openWordFile(file);
}

/** A user's list, read with the options that the user gave. `--lang` wins over the language that the file names. */
export function fileSource(path: string, list: WordList, given: ReadChoices): WordSource {
  const { entries, skipped, title, language } = list;
  const file = regularFile(path);
  return {
    name: file ?? `pipe ${entries[0]?.answer}`,
    file,
    readAs: Object.values(given).some((choice) => choice !== undefined) ? given : undefined,
    entries,
    skipped: skipped.length,
    lang: given.lang ?? (language ? resolveLanguage(language) : undefined),
    title: title ?? undefined,
  };
}

export function regularFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
