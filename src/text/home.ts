import type { MenuSettingName } from '../player/settings.ts';
import { type Catalogue, languageName } from './catalogue.ts';

/** A setting's value as the settings page names it. */
export function describeSetting(name: MenuSettingName, value: unknown, text: Catalogue): string {
  const { any, on, off } = text.settingValues;
  if (value === undefined) return any;
  if (typeof value === 'boolean') return value ? on : off;
  if (name === 'lang') return languageName(String(value));
  const entry = text.settings[name];
  const shared: Partial<Record<MenuSettingName, object>> = { level: text.levels, art: text.arts };
  const names = Object.entries('values' in entry ? entry.values : (shared[name] ?? {}));
  return names.find(([known]) => known === value)?.[1] ?? String(value);
}
