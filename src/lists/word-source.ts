import { realpathSync, statSync } from 'node:fs';
import type { Entry } from '../core/entry.ts';
import { hasPack, resolveLanguage } from './pack-files.ts';
import { readPack } from './pack-reader.ts';
import type { ReadOptions, WordList } from './reader/word-list.ts';

/** The packs that hangman is dealt from. */
export const PACKS = ['kids', 'standard', 'expert'] as const;
export type Pack = (typeof PACKS)[number];

export const PACK_KINDS = [...PACKS, 'phrases', 'daily'] as const;
export type PackKind = (typeof PACK_KINDS)[number];

/** A list that games are dealt from. */
export interface WordSource {
  /** The same from one run to the next, so that what was dealt can be remembered. */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly skipped: number;
  /** A built-in pack's language, or the one that a user's file says it is in. */
  readonly lang?: string | undefined;
  readonly title?: string | undefined;
  /** An encoding that was guessed for a user's file, and is not one of the player's language. */
  readonly doubtfulEncoding?: string | undefined;
  /** Where a user's list can be read again. A pipe cannot. */
  readonly file?: string | undefined;
  /** How to read it the same way again, if that takes more than its path. */
  readonly readAs?: ReadOptions | undefined;
}

const packs = new Map<string, WordSource>();

/** The language whose packs serve a tag: its own, or English where it has none. */
export function packLanguage(tag: string): string {
  return hasPack(tag) ? resolveLanguage(tag) : 'en';
}

export function packSource(tag: string, kind: PackKind): WordSource {
  const lang = packLanguage(tag);
  // What was dealt from the standard pack is stored under this name.
  const name = `${lang} ${kind === 'standard' ? 'words' : kind}`;
  const pack = packs.get(name) ?? { name, lang, skipped: 0, entries: readPack(lang, kind) };
  if (pack.entries.length === 0) throw new Error(`words/${lang}/${kind}.txt is missing. Install hangwheel again.`);
  packs.set(name, pack);
  return pack;
}

/** A user's list, read with the options that the user gave. `--lang` wins over the language that the file names. */
export function fileSource(path: string, list: WordList, given: ReadOptions): WordSource {
  const { entries, skipped, title, language, encoding, isEncodingDoubtful, decisions } = list;
  const file = regularFile(path);
  // Under another locale, the guess could come out differently.
  const readAs = decisions.some(({ type }) => type === 'encoding') ? { ...given, encoding } : given;
  return {
    name: file ?? `pipe ${entries[0]?.answer}`,
    file,
    readAs: Object.values(readAs).some(Boolean) ? readAs : undefined,
    entries,
    skipped: skipped.length,
    lang: language && !given.lang ? resolveLanguage(language) : undefined,
    title: title ?? undefined,
    doubtfulEncoding: isEncodingDoubtful ? encoding : undefined,
  };
}

export function regularFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
