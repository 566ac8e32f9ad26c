import type { ModeStatus } from '../core/mode.ts';
import type { MenuSettingName } from '../player/settings.ts';
import { type Catalogue, languageName } from './catalogue.ts';

/** Nothing means that there is nothing to tell yet. */
export function describeStatus(status: ModeStatus, { modeStatus: say }: Catalogue): string | undefined {
  if (status.type === 'won') return status.played > 0 ? say.won(status.won, status.played) : undefined;
  if (status.type !== 'today') return status.count > 0 ? say[status.type](status.count) : undefined;
  return say.today[status.state] + (status.streak > 1 ? `, ${say.streak(status.streak)}` : '');
}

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
