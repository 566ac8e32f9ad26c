// The build puts this in the place of node-files.ts for a browser.

import { parentLanguage } from '../core/packs.ts';
import { Packs } from '../lists/packs.ts';

declare global {
  interface ImportMeta {
    glob(pattern: string): Record<string, () => Promise<{ default: string }>>;
  }
}

// The build makes a module of each file, so that a page fetches only the packs that it asks for.
const FILES = import.meta.glob(
  '../../words/*/{kids,standard,expert,phrases,daily,daily-archive,categories,left-out}.txt',
);

export async function packsFor(lang: string, packs: readonly string[]): Promise<Packs> {
  const paths = [lang, parentLanguage(lang)].flatMap((folder) =>
    [...packs, 'categories', 'left-out'].map((name) => `${folder}/${name}.txt`),
  );
  const modules = await Promise.all(paths.map((path) => FILES[`../../words/${path}`]?.()));
  const textOf = (path: string): string | undefined => modules[paths.indexOf(path)]?.default;
  return new Packs({ has: (path) => textOf(path) !== undefined, read: (path) => textOf(path) ?? '' });
}

export function readEntries(): never {
  throw new Error('Reading a file needs Node. In a browser, use loadPack() or give the words yourself.');
}
