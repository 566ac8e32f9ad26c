import type { Entry } from '../core/entry.ts';
import type { Packs } from '../lists/packs.ts';
import { readWordFile } from '../lists/reader/read-file.ts';
import { installedPacks } from '../node/installed-packs.ts';

// All that the library needs of Node. For a browser, the build puts browser-files.ts in its place.

export interface FileOptions {
  readonly lang?: string | undefined;
}

/** Packs that hold at least the named ones of a language. */
export const packsFor = async (_lang: string, _packs: readonly string[]): Promise<Packs> => installedPacks;

export function readEntries(file: string, options: FileOptions): Entry[] {
  return readWordFile(file, options).entries.map(({ answer, clue, category }) => ({ answer, clue, category }));
}
