import { readFileSync, realpathSync, statSync } from 'node:fs';
import type { Entry } from '../engine/entry.ts';
import { primaryLanguage } from '../engine/languages.ts';
import { withQuickHeapGrowth } from './heap-growth.ts';
import { packFile } from './pack-files.ts';
import { parsePlainText } from './reader/plain-text.ts';

export type PackKind = 'standard' | 'phrases';

/** A list that games are dealt from. */
export interface WordSource {
  /** The same from one run to the next, so that what was dealt can be remembered. */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly skipped: number;
  /** A built-in pack's language. */
  readonly lang?: string;
  /** Where a user's list can be read again. A pipe cannot. */
  readonly file?: string | undefined;
}

const packs = new Map<string, WordSource>();

export function hasPack(lang: string): boolean {
  return packFile(lang, 'standard.txt') !== undefined;
}

/** A language's pack, or the English one where there is none. */
export function packSource(tag: string, kind: PackKind): WordSource {
  const lang = primaryLanguage(tag);
  const name = `${lang} ${kind}`;
  const known = packs.get(name);
  if (known) return known;
  const path = packFile(lang, `${kind}.txt`);
  if (!path && lang !== 'en') return packSource('en', kind);
  if (!path) throw new Error('The built-in words are missing. Install hangwheel again.');
  const pack = { name, lang, skipped: 0, entries: parsePlainText(readFileSync(path, 'utf8')).entries };
  packs.set(name, pack);
  return pack;
}

export async function fileSource(path: string): Promise<WordSource> {
  const { readWordFile } = await import('./reader/read-file.ts');
  const { entries, skipped } = await withQuickHeapGrowth(() => readWordFile(path));
  const file = regularFile(path);
  return { name: file ?? `pipe ${entries[0]?.answer}`, file, entries, skipped: skipped.length };
}

export function regularFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
