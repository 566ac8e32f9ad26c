import type { Command, Option } from 'commander';
import { isLanguageTag } from '../core/letters/languages.ts';
import { hasPack, resolveLanguage } from '../core/packs.ts';
import { MemoryStorage } from '../core/platform.ts';
import { RULE_SETS } from '../games/wheel/rules/rule-sets.ts';
import type { ReadChoices } from '../lists/reader/choices.ts';
import { nodePlatform } from '../node/platform.ts';
import type { Notice } from '../player/player.ts';
import { Profile } from '../player/profile.ts';
import { DataFolder } from '../player/store/data-folder.ts';
import { type Catalogue, loadCatalogue } from '../text/catalogue.ts';
import { describeNotice } from '../text/notices.ts';
import { flaggedSettings, type RunOptions } from './flags.ts';

export const EXIT = { ok: 0, file: 1, usage: 2, crash: 70, interrupted: 130 } as const;

/** Something the user can put right. It is printed as one message, with no stack trace. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.usage) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A command of the program. `Options` are the values of its own flags. */
export interface CommandRow<Options = object> {
  readonly name: string;
  readonly description: string;
  readonly argument?: readonly [usage: string, help: string];
  readonly examples?: readonly string[];
  /** `--help` explains as many of the first as fit one screen. */
  readonly flags: readonly (Option | readonly Option[])[];
  run(context: Context<Options>, ...args: string[]): Promise<void>;
}

/** What every command starts from: the flags over the stored settings over the locale. */
export interface Context<Options = object> {
  readonly command: Command;
  readonly options: Options & RunOptions & ReadChoices;
  readonly profile: Profile;
  readonly text: Catalogue;
}

/** A command that has no `--no-save` only reads. */
export async function openContext(command: Command): Promise<Context> {
  const options = command.opts<RunOptions>();
  const storage = nodePlatform.openStorage();
  const home = new DataFolder(options.save ? storage : new MemoryStorage(storage));
  const profile = new Profile({
    home,
    name: options.profile,
    flags: flaggedSettings(command),
    locale: localeLanguage(),
  });
  return { command, options, profile, text: await loadCatalogue(profile.settings.lang) };
}

/** The language that the system asks for, read as gettext reads it. */
export function localeLanguage({ LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env): string {
  // Windows has no such variables. Elsewhere Intl would only repeat them, slowly.
  const system = (): string => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  const locale = LC_ALL || LC_MESSAGES || LANG || system();
  const preferred = locale === 'C' || locale === 'POSIX' ? [] : LANGUAGE.split(':').filter(isLanguageTag);
  const [first = 'en', ...rest] = (preferred.length > 0 ? preferred : [locale].filter(isLanguageTag)).map(
    resolveLanguage,
  );
  // English stands in for a missing pack anyway, so `de:en` keeps German's letters for the player's own lists.
  const translated = [first, ...rest].find(hasPack);
  return translated === undefined || translated === 'en' ? first : translated;
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: object): void {
  printLines([JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined)]);
}

export function printNotices(notices: readonly Notice[], text: Catalogue): void {
  for (const notice of notices) process.stderr.write(`${describeNotice(notice, text)}\n`);
}

export function requireRulesWithRounds({ profile }: Context): void {
  const { rules = 'classic', rounds } = profile.options.flags;
  if (rounds !== undefined && !RULE_SETS[rules].traits.hasRounds) {
    throw new Failure('--rounds needs --rules show or primetime: a game under classic rules is one sentence.');
  }
}
