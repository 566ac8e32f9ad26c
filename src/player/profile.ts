import * as v from 'valibot';
import { hash } from '../core/random.ts';
import { Text } from '../core/schemas.ts';
import type { Result } from '../games/index.ts';
import { DEFAULT_SETTINGS, knownSettings, type Settings } from './settings.ts';
import type { DataFolder } from './store/data-folder.ts';
import { History } from './store/history.ts';

const SETTINGS_FILE = 'settings.json';
const STORED_SETTINGS = { schema: v.record(v.string(), v.unknown()) };
const PROFILES_FOLDER = 'profiles';
const NAME_FILE = 'profile.json';
const STORED_NAME = { schema: v.object({ name: Text }) };

export const DEFAULT_PROFILE = 'default';

export interface ProfileOptions {
  /** The data folder, which is the default profile's and holds the others. */
  readonly home: DataFolder;
  readonly name?: string | undefined;
  /** What the command line asked for. A flag wins over a stored setting for one run. */
  readonly flags: Partial<Settings>;
  /** The locale's language. */
  readonly locale: string;
}

/** One person's settings, saved games and results. */
export class Profile {
  readonly name: string;
  readonly folder: DataFolder;
  readonly history: History;
  readonly options: ProfileOptions;
  #settings: Settings;
  #chosen: Partial<Settings> = {};

  constructor(options: ProfileOptions) {
    const { home, name = DEFAULT_PROFILE, flags, locale } = options;
    const isDefault = name.toLowerCase() === DEFAULT_PROFILE;
    this.options = options;
    this.folder = isDefault ? home : home.subfolder(folderOf(name));
    this.history = new History(this.folder);
    const known = isDefault ? DEFAULT_PROFILE : this.folder.read(NAME_FILE, STORED_NAME)?.name;
    if (known === undefined) this.folder.write(NAME_FILE, STORED_NAME, { name });
    this.name = known ?? name;
    const stored = isRepeatable(flags) ? {} : knownSettings(this.#stored());
    this.#settings = { ...DEFAULT_SETTINGS, lang: locale, ...stored, ...flags };
  }

  /** A new object after each change. */
  get settings(): Settings {
    return this.#settings;
  }

  /** Changes settings for this run. */
  use(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
  }

  /** Takes a saved game's settings for this run. Those that a flag or the menu has set in this run stay. */
  restore(saved: Partial<Settings>): void {
    this.use({ ...saved, ...this.options.flags, ...this.#chosen });
  }

  /** Changes settings and remembers them. Only these are written, so a flag of this run never becomes a setting. */
  choose(changes: Partial<Settings>): void {
    this.use(changes);
    this.#chosen = { ...this.#chosen, ...changes };
    this.folder.write(SETTINGS_FILE, STORED_SETTINGS, { ...this.#stored(), ...changes });
  }

  /** Every result, oldest first. This reads them all, which `history.summary` does not. */
  results(): Result[] {
    return this.history.results();
  }

  #stored(): Record<string, unknown> {
    return this.folder.read(SETTINGS_FILE, STORED_SETTINGS) ?? {};
  }
}

/** A game with a seed or an index must come out the same on any machine, so nothing stored may touch it. */
export function isRepeatable({ seed, index }: Partial<Settings>): boolean {
  return seed !== undefined || index !== undefined;
}

/** The profiles other than the default one. */
export function profileNames(home: DataFolder): string[] {
  return home
    .list(PROFILES_FOLDER)
    .flatMap((folder) => home.read(`${PROFILES_FOLDER}/${folder}/${NAME_FILE}`, STORED_NAME)?.name ?? [])
    .sort();
}

/** A folder name that is safe on every system, whatever the name holds. Case does not matter. */
function folderOf(name: string): string {
  const key = name.normalize('NFC').toLowerCase();
  return `${PROFILES_FOLDER}/${key.normalize('NFD').replace(/[^a-z\d]/g, '')}-${hash(key).toString(16)}`;
}
