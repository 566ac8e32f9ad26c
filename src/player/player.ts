import type { AnyClient } from '../core/client.ts';
import { fromCode } from '../core/code-text.ts';
import type { Platform } from '../core/platform.ts';
import { MODES, type ModeName } from '../games/index.ts';
import type { ListNotice } from '../lists/word-source.ts';
import { type ReportNotice, Reports } from '../reports/reports.ts';
import { Launcher } from './launcher.ts';
import type { Menu } from './menus/page.ts';
import { Profile } from './profile.ts';
import { SavedGames } from './saved-games.ts';
import type { Settings } from './settings.ts';
import type { StoreNotice } from './store/data-folder.ts';
import { type OwnLists, WordSupply } from './word-supply.ts';

export type Notice = StoreNotice | ListNotice | ReportNotice;

/** One person's parts, for one run of the program. */
export interface Player {
  readonly platform: Platform;
  readonly profile: Profile;
  readonly supply: WordSupply;
  readonly reports: Reports;
  readonly saves: SavedGames;
  readonly games: Launcher;
}

export function createPlayer(
  platform: Platform,
  profile: Profile,
  own: OwnLists = {},
  shared?: Pick<Player, 'reports' | 'saves'>,
): Player {
  const supply = new WordSupply(platform.packs, profile, own, platform.today);
  const reports = shared?.reports ?? new Reports(profile.folder);
  const saves = new SavedGames(supply, reports, shared?.saves.resumable);
  return { platform, profile, supply, reports, saves, games: new Launcher(platform, supply, saves) };
}

/** Another person, with the same flags and lists. */
export function withProfile({ platform, profile, supply }: Player, name: string): Player {
  return createPlayer(platform, new Profile({ ...profile.options, name }), supply.own);
}

/** The same person under other settings, as for a room. The two share their reports and what can be resumed. */
export function withSettings({ platform, profile, supply, ...shared }: Player, settings: Settings): Player {
  const other = new Profile({ ...profile.options, name: profile.name });
  other.use(settings);
  return createPlayer(platform, other, supply.own, shared);
}

/** What the player has yet to be told. */
export function takeNotices({ supply, profile, reports }: Player): Notice[] {
  return [...supply.notices.splice(0), ...profile.folder.takeNotices(), ...reports.takeNotices()];
}

/** What a front end shows first. */
export type Opening =
  { readonly type: 'new' | 'resumed'; readonly match: AnyClient } | { readonly type: 'menu'; readonly menu: Menu };

/** The game in a friend's code. */
export interface Invitation {
  readonly mode: ModeName;
  readonly request: { readonly lang: string };
}

/** `otherVersion` is a code that is typed rightly, but holds a game or a word that this version lacks. */
export type CodeFault = 'mistyped' | 'otherVersion';

/** The code may come with the command around it. */
export function readCode(typed: string, platform: Platform): Invitation | CodeFault {
  const coded = fromCode(typed.split('--code').at(-1) ?? '');
  if (!coded) return 'mistyped';
  for (const mode of MODES) {
    const request = mode.fromCode?.(coded, platform);
    if (request) return { mode: mode.name, request };
  }
  return 'otherVersion';
}

export function accept({ games }: Player, { mode, request }: Invitation): AnyClient {
  return games.start(mode, request as never) as AnyClient;
}
