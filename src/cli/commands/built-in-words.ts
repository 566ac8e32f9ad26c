import type { Entry } from '../../core/game.ts';
import { PACK_KINDS, PACK_LANGUAGES, type PackKind, packLanguage } from '../../core/packs.ts';
import { categoriesOf } from '../../lists/word-source.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { type Catalogue, languageName } from '../../text/catalogue.ts';
import { padEnd, widthOf, wrapped } from '../../text/layout.ts';
import type { Context } from '../context.ts';

const WIDTH = 78;
const COUNT_WIDTH = 10;

/** One language's packs, with the categories that can be asked for. */
export function packsReport(lang: string, packs: readonly PackKind[], { files }: Catalogue): string[] {
  const sections = packs.flatMap((pack) => {
    const { entries } = installedPacks.list(lang, pack);
    const size = pack === 'phrases' ? files.phrases(entries.length) : files.answers(entries.length);
    const categories = pack === 'daily' ? [] : categoryLines(entries);
    return [`  ${pack}: ${size}`, ...categories.map((line) => `    ${line}`)];
  });
  return [languageTitle(lang), ...sections];
}

/** The size of every pack, a language a row. */
export function packSizesTable(languages: readonly string[], { number }: Catalogue): string[] {
  const titleWidth = Math.max(...languages.map((lang) => widthOf(languageTitle(lang))));
  const row = (title: string, cells: readonly string[]): string =>
    padEnd(title, titleWidth) + cells.map((cell) => cell.padStart(COUNT_WIDTH)).join('');
  const sizes = (lang: string): string[] =>
    PACK_KINDS.map((pack) => number(installedPacks.list(lang, pack).entries.length));
  return [row('', PACK_KINDS), ...languages.map((lang) => row(languageTitle(lang), sizes(lang)))];
}

export function categoryCounts(entries: readonly Entry[]): string[] {
  return [...categoriesOf(entries)].map(([name, size]) => `${name} (${size})`);
}

/** No line breaks inside a category, so each can be found and copied whole. */
function categoryLines(entries: readonly Entry[]): string[] {
  const unbroken = categoryCounts(entries).map((text) => text.replaceAll(' ', '\u00a0'));
  return wrapped(unbroken.join(', '), WIDTH - 4).map((line) => line.replaceAll('\u00a0', ' '));
}

function languageTitle(lang: string): string {
  return `${lang}: ${languageName(lang)}`;
}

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
