import { readFileSync } from 'node:fs';
import type { Entry } from '../core/entry.ts';
import { ownPackFile, parentLanguage } from './pack-files.ts';

// The built-in files are tidy and tested, so they need none of the reader of users' lists, which is slow to load.

/** The tab-separated rows of a file in a language's own folder, without comments. None if there is no such file. */
export function readRows(lang: string, name: string): string[][] {
  const path = ownPackFile(lang, name);
  if (path === undefined) return [];
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}

export function ownEntries(lang: string, pack: string): Entry[] {
  const rows = readRows(lang, `${pack}.txt`);
  const header = rows.shift() ?? [];
  const [clue, category] = [header.indexOf('clue'), header.indexOf('category')];
  return rows.map((row) => ({ answer: row[0] ?? '', clue: row[clue] ?? '', category: row[category] ?? '' }));
}

/** A pack's entries. A regional folder adds to its parent's, replaces some and leaves some out. */
export function readPack(lang: string, pack: string): Entry[] {
  const own = ownEntries(lang, pack);
  const parent = parentLanguage(lang);
  if (parent === undefined) return own;

  const inherited = byAnswer(ownEntries(parent, pack));
  const renamed = new Map(readRows(lang, 'categories.txt').map(([old = '', name = '']) => [old, name]));
  const inRegion = (entry: Entry): Entry => ({ ...entry, category: renamed.get(entry.category) ?? entry.category });
  // A calendar's order is its meaning, so it is never merged: a line with only an answer borrows the rest.
  if (pack === 'daily' && own.length > 0)
    return own.map((entry) => inRegion(entry.clue ? entry : (inherited.get(entry.answer.toLowerCase()) ?? entry)));
  if (!pack.startsWith('daily'))
    for (const [answer = ''] of readRows(lang, 'left-out.txt')) inherited.delete(answer.toLowerCase());
  return [...new Map([...inherited, ...byAnswer(own)]).values()].map(inRegion);
}

function byAnswer(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.answer.toLowerCase(), entry]));
}
