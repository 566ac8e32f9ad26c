import type { Command } from 'commander';
import { MemoryStorage } from '../core/storage.ts';
import { nodePlatform } from '../node/platform.ts';
import { Profile } from '../player/profile.ts';
import type { Settings } from '../player/settings.ts';
import { DataFolder } from '../player/store/data-folder.ts';
import { type Catalogue, loadCatalogue } from '../text/catalogue.ts';
import { flaggedSettings, type RunOptions } from './flags.ts';
import { localeLanguage } from './locale.ts';

/** What every command starts from: the flags over the stored settings over the locale. */
export interface Context {
  readonly command: Command;
  readonly profile: Profile;
  readonly text: Catalogue;
}

/** A command that has no `--no-save` only reads. */
export function openProfile(command: Command, moreFlags: Partial<Settings> = {}): Profile {
  const { save = false, profile: name } = command.opts<Partial<RunOptions>>();
  const storage = nodePlatform.openStorage();
  const home = new DataFolder(save ? storage : new MemoryStorage(storage));
  return new Profile({ home, name, flags: { ...flaggedSettings(command), ...moreFlags }, locale: localeLanguage() });
}

export async function openContext(command: Command, moreFlags?: Partial<Settings>): Promise<Context> {
  const profile = openProfile(command, moreFlags);
  return { command, profile, text: await loadCatalogue(profile.settings.lang) };
}
