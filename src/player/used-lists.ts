import * as v from 'valibot';
import { ReadAs } from '../core/schemas.ts';
import type { DataFolder } from './store/data-folder.ts';

const FILE = 'lists.json';
const MOST_LISTS = 200;

/** What was accepted in the preview: the choices, the file's shape at the time, and the foreign letters that were shown. */
const Accepted = v.object({ choices: ReadAs, shape: v.string(), letters: v.array(v.string()) });
const UsedList = v.object({ file: v.string(), accepted: v.optional(Accepted) });
const FORMAT = { schema: v.object({ lists: v.array(UsedList) }) };

export type UsedList = v.InferOutput<typeof UsedList>;

/** The lists that were opened before, the latest first. */
export function usedLists(folder: DataFolder): readonly UsedList[] {
  return folder.read(FILE, FORMAT)?.lists ?? [];
}

/** What was accepted before stays, unless something new is given. */
export function rememberList(folder: DataFolder, list: UsedList): void {
  const lists = usedLists(folder);
  if (lists[0]?.file === list.file && !list.accepted) return;
  const earlier = lists.find(({ file }) => file === list.file);
  const others = lists.filter((other) => other !== earlier);
  folder.write(FILE, FORMAT, { lists: [{ ...earlier, ...list }, ...others].slice(0, MOST_LISTS) });
}

export function forgetList(folder: DataFolder, file: string): void {
  folder.write(FILE, FORMAT, { lists: usedLists(folder).filter((list) => list.file !== file) });
}
