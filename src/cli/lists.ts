import { Option } from 'commander';
import type { Entry } from '../engine/entry.ts';
import { categoriesOf, inCategory } from '../words/categories.ts';
import { hasPack, packLanguages } from '../words/pack-files.ts';
import { parseEncoding } from '../words/reader/encodings/code-pages.ts';
import { parseColumns, parseFormat } from '../words/reader/overrides.ts';
import { tidyText } from '../words/reader/tidy.ts';
import { WordFileError } from '../words/reader/word-file-error.ts';
import { fileSource, regularFile, type WordSource } from '../words/word-source.ts';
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
    `--lang ${lang} has no built-in words. Give a list with ${fileFlag} <file>, or choose one of: ${packLanguages().join(', ')}.`,
  );
}

export function requireCategory(name: string | undefined, entries: readonly Entry[]): void {
  if (name === undefined || inCategory(entries, name).length > 0) return;
  const names = [...categoriesOf(entries).keys()].slice(0, 40);
  const advice =
    names.length > 0 ? `Choose one of: ${names.join(', ')}.` : 'This list has no categories, so leave the flag out.';
  throw new Failure(`--category "${tidyText(name)}" is not in the list. ${advice}`);
}

/** Runs a read of a user's file, and words its failure in the user's language. */
export async function reading<List>({ text }: Context, read: () => Promise<List> | List): Promise<List> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    throw new Failure(text.files.problem(tidyText(error.file) || '""', error.problem), EXIT.file);
  }
}

/** The list that `--words` or `--phrases` names, if the flag was given. */
export async function ownList(context: Context, file: string | undefined): Promise<WordSource | undefined> {
  return file === undefined ? undefined : reading(context, () => fileSource(file));
}

/** The saved game needs no file. Its list serves only hints and the games after it. */
export async function listIfStillThere({
  file,
}: {
  readonly file?: string | undefined;
}): Promise<WordSource | undefined> {
  if (file === undefined || !regularFile(file)) return undefined;
  try {
    return { ...(await fileSource(file)), skipped: 0 };
  } catch (error) {
    if (error instanceof WordFileError) return undefined;
    throw error;
  }
}
