import * as v from 'valibot';
import type { WordSource } from '../lists/word-source.ts';
import type { DataFolder } from './store/data-folder.ts';

const FILE = 'lists.json';
const MOST_LISTS = 200;

const UsedList = v.object({ file: v.string(), readAs: v.optional(v.record(v.string(), v.unknown())) });
const FORMAT = { schema: v.object({ lists: v.array(UsedList) }) };

export type UsedList = Pick<WordSource, 'readAs'> & { readonly file: string };

/** The lists that were opened before, the latest first, with how each is read. */
export function usedLists(folder: DataFolder): readonly UsedList[] {
  return (folder.read(FILE, FORMAT)?.lists ?? []) as UsedList[];
}

/** A pipe cannot be opened again, and so is not remembered. */
export function rememberList(folder: DataFolder, { file, readAs }: WordSource): void {
  if (file === undefined) return;
  const lists = usedLists(folder);
  if (JSON.stringify(lists[0]) === JSON.stringify({ file, readAs })) return;
  const others = lists.filter((list) => list.file !== file);
  folder.write(FILE, FORMAT, { lists: [{ file, readAs }, ...others].slice(0, MOST_LISTS) });
}

export function forgetList(folder: DataFolder, file: string): void {
  folder.write(FILE, FORMAT, { lists: usedLists(folder).filter((list) => list.file !== file) });
}
