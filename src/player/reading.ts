import * as v from 'valibot';
import { hash } from '../core/random.ts';
import { ReadAs } from '../core/schemas.ts';
import { fileSource, openList, regularFile } from '../lists/list-file.ts';
import { likelyLanguage, namedLanguage } from '../lists/list-letters.ts';
import { acceptedChoices, isSettled, type ReadChoices } from '../lists/reader/choices.ts';
import { type ForeignLetters, foreignLetters } from '../lists/reader/foreign-letters.ts';
import type { ListReader } from '../lists/reader/list-reader.ts';
import { playableList, WordFileError } from '../lists/reader/word-file-error.ts';
import type { WordList } from '../lists/reader/word-list.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Profile } from './profile.ts';
import type { DataFolder } from './store/data-folder.ts';

const FILE = 'lists.json';
const MOST_LISTS = 200;

/** What was accepted in the preview: the choices, the file's shape at the time, and the foreign letters that were shown. */
const Accepted = v.object({ choices: ReadAs, shape: v.string(), letters: v.array(v.string()) });
const UsedList = v.object({ file: v.string(), accepted: v.optional(Accepted) });
const FORMAT = { schema: v.object({ lists: v.array(UsedList) }) };

export type UsedList = v.InferOutput<typeof UsedList>;

/** The lists that were opened before, the latest first. */
export function usedLists(folder: DataFolder): readonly UsedList[] {
  return folder.read(FILE, FORMAT)?.lists ?? [];
}

/** What was accepted before stays, unless something new is given. */
export function rememberList(folder: DataFolder, list: UsedList): void {
  const lists = usedLists(folder);
  if (lists[0]?.file === list.file && !list.accepted) return;
  const earlier = lists.find(({ file }) => file === list.file);
  const others = lists.filter((other) => other !== earlier);
  folder.write(FILE, FORMAT, { lists: [{ ...earlier, ...list }, ...others].slice(0, MOST_LISTS) });
}

export function forgetList(folder: DataFolder, file: string): void {
  folder.write(FILE, FORMAT, { lists: usedLists(folder).filter((list) => list.file !== file) });
}

/** A user's file, read under some choices. */
export interface Reading {
  readonly reader: ListReader;
  readonly choices: ReadChoices;
  readonly list: WordList;
  /** Whether the player should see the preview before play. */
  readonly needsPreview: boolean;
}

/**
 * Reads a file as `given` says, or else as was accepted for it before, as long as the file has kept its shape. Throws
 * a WordFileError.
 */
export async function openReading(profile: Profile, path: string, given: ReadChoices): Promise<Reading> {
  const reader = await openList(path);
  const file = regularFile(path);
  const { accepted } = usedLists(profile.folder).find((used) => used.file === file) ?? {};
  const lang = given.lang ?? accepted?.choices.lang;
  const remembered = isSettled(given) ? undefined : accepted;
  const isChanged = remembered !== undefined && remembered.shape !== shapeOf(reader);
  const choices = { ...(remembered && !isChanged ? remembered.choices : given), lang };
  const list = playableList(reader.read(choices), path);

  const hasNewLetters = lettersOf(profile, list, choices).foreign?.letters.some(
    (letter) => !accepted?.letters.includes(letter),
  );
  // A changed table may look sure, and yet need the choices that it needed before.
  const needsPreview = list.doubts.length > 0 || hasNewLetters || (isChanged && list.layout.columns.length > 1);
  return { reader, choices, list, needsPreview };
}

/** Remembers a reading that the player has seen and agrees with. */
export function acceptReading(profile: Profile, { reader, choices, list }: Reading): Reading {
  const accepted = {
    choices: acceptedChoices(list, choices),
    shape: shapeOf(reader),
    letters: [...(lettersOf(profile, list, choices).foreign?.letters ?? [])],
  };
  const file = regularFile(reader.name);
  if (file) rememberList(profile.folder, { file, accepted });
  return { reader, choices: accepted.choices, list, needsPreview: false };
}

export function sourceOf({ reader, list, choices }: Reading): WordSource {
  return fileSource(reader.name, list, choices);
}

/** The language whose letter rules a list would be played under, and the list's letters that it lacks. */
export function lettersOf(
  profile: Profile,
  { entries, language }: WordList,
  choices: ReadChoices,
): { lang: string; foreign: ForeignLetters | undefined } {
  const named = choices.lang ?? language;
  const lang = named ? namedLanguage(entries, named) : likelyLanguage(entries, profile.settings.lang);
  return { lang, foreign: foreignLetters(entries, lang) };
}

/** All that choices depend on. It stays the same when words are added or mended. */
function shapeOf(reader: ListReader): string {
  try {
    const { format, encoding, doubts, layout } = reader.read();
    const header = doubts.find(({ cause }) => cause === 'header')?.text;
    const columns = layout.columns.map(({ number, name, role }) => [number, name, role]);
    const parts = [doubts.map(({ cause }) => cause), layout.sections.map(({ id }) => id)];
    return String(hash(JSON.stringify([format, encoding, layout.separator, header, columns, parts])));
  } catch (error) {
    if (error instanceof WordFileError) return error.problem.type;
    throw error;
  }
}
