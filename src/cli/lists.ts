import { Option } from 'commander';
import type { Entry } from '../core/entry.ts';
import { hasPack, PACK_LANGUAGES } from '../core/packs.ts';
import { categoriesOf, inCategory } from '../lists/categories.ts';
import { fileSource, readList } from '../lists/list-file.ts';
import { parseEncoding } from '../lists/reader/encodings/code-pages.ts';
import { type Overrides, parseColumns, parseFormat } from '../lists/reader/overrides.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { WordFileError } from '../lists/reader/word-file-error.ts';
import type { WordList } from '../lists/reader/word-list.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Context } from './context.ts';
import { EXIT, Failure } from './failure.ts';
import { argumentParser } from './flags.ts';

/** The flags of every command that takes a list. `ownList` reads their values. */
export function listOptions(): Option[] {
  const checkedColumns = (text: string): string => parseColumns(text) && text;
  return [
    new Option('--format <name>', "the list's format, such as text or csv").argParser(argumentParser(parseFormat)),
    new Option('--columns <roles>', 'what its columns are, as in clue,-,answer').argParser(
      argumentParser(checkedColumns),
    ),
    new Option('--encoding <name>', 'its encoding, such as windows-1250').argParser(argumentParser(parseEncoding)),
  ];
}

/** A locale without a pack falls back to English, but a language that was asked for does not. */
export function requirePack({ profile }: Context, fileFlag: string): void {
  const { lang } = profile.options.flags;
  if (lang === undefined || hasPack(lang)) return;
  throw new Failure(
    `--lang ${lang} has no built-in words. Give a list with ${fileFlag} <file>, or choose one of: ${PACK_LANGUAGES.join(', ')}.`,
  );
}

export function requireCategory(name: string | undefined, entries: readonly Entry[]): void {
  if (name === undefined || inCategory(entries, name).length > 0) return;
  const names = [...categoriesOf(entries).keys()].slice(0, 40);
  const advice =
    names.length > 0 ? `Choose one of: ${names.join(', ')}.` : 'This list has no categories, so leave the flag out.';
  throw new Failure(`--category "${tidyText(name)}" is not in the list. ${advice}`);
}

/** A user's file as the flags say to read it, with all that the reader found out. A failure is in the user's language. */
export async function checkedList(context: Context, file: string): Promise<{ list: WordList; source: WordSource }> {
  const { command, profile, text } = context;
  const { format, columns, encoding } = command.opts<Overrides>();
  const given = { format, columns, encoding, lang: profile.options.flags.lang };
  try {
    const list = await readList(file, { ...given, lang: profile.settings.lang });
    return { list, source: fileSource(file, list, given) };
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    throw new Failure(text.files.problem(tidyText(error.file) || '""', error.problem), EXIT.file);
  }
}

/** The list that `--words` or `--phrases` names, if the flag was given. */
export async function ownList(context: Context, file: string | undefined): Promise<WordSource | undefined> {
  if (file !== undefined) return (await checkedList(context, file)).source;
  refuseListFlags(context);
  return undefined;
}

/** With no file, they would do nothing and seem to have worked. */
export function refuseListFlags({ command }: Context): void {
  const flag = listOptions().find((option) => command.getOptionValue(option.name()) !== undefined);
  if (flag) throw new Failure(`${flag.long} says how to read your own list. Name its file too, or leave the flag out.`);
}
