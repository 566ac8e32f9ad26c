import type { Entry } from '../../core/entry.ts';
import { PACK_KINDS, PACK_LANGUAGES, type PackKind, packLanguage } from '../../core/packs.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { packSizesTable, packsReport } from '../../text/reports/packs.ts';
import type { Context } from '../context.ts';

/** What `hangwheel words --json` lists. It does not follow the menu's pack, so a script always gets the same one. */
export function builtInEntries({ profile }: Context, pack: PackKind = 'standard'): readonly Entry[] {
  return installedPacks.list(profile.settings.lang, pack).entries;
}

/** The packs of the language in play. With no flag to narrow it, the other languages follow in brief. */
export function builtInReport({ profile, text }: Context, pack: PackKind | undefined): string[] {
  const report = packsReport(packLanguage(profile.settings.lang), pack ? [pack] : PACK_KINDS, text);
  const isNarrowed = pack !== undefined || profile.options.flags.lang !== undefined;
  return isNarrowed ? report : [...report, '', ...packSizesTable(PACK_LANGUAGES, text)];
}
