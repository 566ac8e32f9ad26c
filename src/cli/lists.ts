import type { Entry } from '../core/game.ts';
import { hasPack, PACK_LANGUAGES } from '../core/packs.ts';
import { openList } from '../lists/list-file.ts';
import type { ReadChoices } from '../lists/reader/choices.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { playableList, sureList, WordFileError } from '../lists/reader/word-file-error.ts';
import { categoriesOf, inCategory, type WordSource } from '../lists/word-source.ts';
import type { Step } from '../player/menus/page.ts';
import { previewMenu } from '../player/menus/preview.ts';
import type { Player } from '../player/player.ts';
import { openReading, type Reading, sourceOf } from '../player/reading.ts';
import type { OwnLists } from '../player/word-supply.ts';
import { type Context, EXIT, Failure } from './context.ts';
import { FILE_FLAGS } from './flags.ts';
import { askFirst, openPlayer } from './front-end.ts';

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

/** A failure is in the user's language. */
async function inUsersLanguage<Result>({ text }: Context, attempt: () => Promise<Result>): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    throw new Failure(text.files.problem(tidyText(error.file) || '""', error.problem), EXIT.file);
  }
}

function flaggedChoices({ options, profile }: Context): ReadChoices {
  const { format, columns, header, separator, encoding } = options;
  return { format, columns, header, separator, encoding, lang: profile.options.flags.lang };
}

/** A user's file as the flags alone say to read it. Its reading may have doubts. */
export function openedList(context: Context, file: string): Promise<Pick<Reading, 'list' | 'choices'>> {
  const choices = flaggedChoices(context);
  return inUsersLanguage(context, async () => ({
    choices,
    list: playableList((await openList(file)).read(choices), file),
  }));
}

/** The reading that is played. A player at a terminal settles its doubts in the preview, and anyone else is refused. */
async function settledReading(context: Context, file: string): Promise<Reading> {
  const reading = await openReading(context.profile, file, flaggedChoices(context));
  const isGame = context.command.options.some(({ long }) => long === '--plain');
  if (!reading.needsPreview || !isGame || !process.stdin.isTTY || !process.stdout.isTTY)
    return { ...reading, list: sureList(reading.list, file) };

  let accepted: Reading | undefined;
  function close(answer?: Reading): Step {
    accepted = answer;
    return { close: 'program' };
  }
  await askFirst(context, previewMenu(reading, close, close));
  if (!accepted) throw new Failure('', EXIT.ok);
  return accepted;
}

/** The list that `--words` or `--phrases` names, if the flag was given. */
export async function ownList(context: Context, file: string | undefined): Promise<WordSource | undefined> {
  if (file === undefined) {
    refuseListFlags(context);
    return undefined;
  }
  return sourceOf(await inUsersLanguage(context, () => settledReading(context, file)));
}

/** The player of a game that deals from one kind of list: the file's, or else a pack. `category` must be in that list. */
export async function playerOnList(
  context: Context,
  kind: keyof OwnLists,
  file: string | undefined,
  category?: string,
): Promise<Player> {
  if (file === undefined) requirePack(context, context.command.name() === 'wheel' ? '--phrases' : '--words');
  const player = openPlayer(context.profile, { [kind]: await ownList(context, file) });
  if (category !== undefined) requireCategory(category, player.supply[kind].entries);
  return player;
}

/** With no file, they would do nothing and seem to have worked. */
export function refuseListFlags({ command }: Context): void {
  const flag = FILE_FLAGS.find((option) => {
    const value: unknown = command.getOptionValue(option.attributeName());
    return value !== undefined && option.negate === (value === false);
  });
  if (flag) throw new Failure(`${flag.long} says how to read your own list. Name its file too, or leave the flag out.`);
}
