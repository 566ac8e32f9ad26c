import { realpathSync, statSync } from 'node:fs';
import { resolveLanguage } from '../core/packs.ts';
import { WordFileError } from './reader/word-file-error.ts';
import type { ReadOptions, WordList } from './reader/word-list.ts';
import type { WordSource } from './word-source.ts';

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

/** A user's list, read with the options that the user gave. `--lang` wins over the language that the file names. */
export function fileSource(path: string, list: WordList, given: ReadOptions): WordSource {
  const { entries, skipped, title, language, encoding, isEncodingDoubtful, decisions } = list;
  const file = regularFile(path);
  // Under another locale, the guess could come out differently.
  const readAs = decisions.some(({ type }) => type === 'encoding') ? { ...given, encoding } : given;
  return {
    name: file ?? `pipe ${entries[0]?.answer}`,
    file,
    readAs: Object.values(readAs).some(Boolean) ? readAs : undefined,
    entries,
    skipped: skipped.length,
    lang: language && !given.lang ? resolveLanguage(language) : undefined,
    title: title ?? undefined,
    doubtfulEncoding: isEncodingDoubtful ? encoding : undefined,
  };
}

export function regularFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
