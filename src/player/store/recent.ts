import * as v from 'valibot';
import { Id } from '../../core/schemas.ts';
import type { DataFolder } from './data-folder.ts';

// The order in which unfinished matches and rooms were last played, which no clock can upset.

const FILE = 'recent.json';
const FORMAT = { schema: v.object({ ids: v.array(Id) }) };
const MOST = 200;

/** What a room's id starts with. */
export const ROOM_PREFIX = 'room-';

/** The latest first. */
export function recentIds(folder: DataFolder): string[] {
  return folder.read(FILE, FORMAT)?.ids ?? [];
}

export function setRecent(folder: DataFolder, ids: readonly string[]): void {
  folder.write(FILE, FORMAT, { ids: ids.slice(0, MOST) });
}

export function markRecent(folder: DataFolder, id: string): void {
  const ids = recentIds(folder);
  if (ids[0] !== id) setRecent(folder, [id, ...ids.filter((other) => other !== id)]);
}

export function forgetRecent(folder: DataFolder, id: string): void {
  const ids = recentIds(folder);
  if (ids.includes(id))
    setRecent(
      folder,
      ids.filter((other) => other !== id),
    );
}
