import * as v from 'valibot';
import type { DataFolder } from './data-folder.ts';
import { ARTS, Lang, Level, Limit, Rules, Seats, Text } from './records.ts';

const FILE = 'settings.json';

const Settings = v.partial(
  v.object({
    lang: Lang,
    category: Text,
    level: Level,
    limit: Limit,
    art: v.picklist(ARTS),
    evil: v.boolean(),
    instant: v.boolean(),
    seats: Seats,
    rules: Rules,
  }),
);
export type Settings = v.InferOutput<typeof Settings>;

export function readSettings(folder: DataFolder): Settings {
  return folder.read(FILE, Settings) ?? {};
}

/** Only the given choices change, so a flag of this run never becomes a setting. */
export function rememberSettings(folder: DataFolder, changes: Settings): void {
  folder.write(FILE, Settings, { ...readSettings(folder), ...changes });
}
