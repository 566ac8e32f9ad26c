import { primaryLanguage } from './letters/languages.ts';

/** The languages that have a folder in words/ and a catalogue. */
export const PACK_LANGUAGES: readonly string[] = ['en', 'es', 'fi', 'pt', 'pt-BR'];

/** The packs that hangman is dealt from. */
export const PACKS = ['kids', 'standard', 'expert'] as const;

export const PACK_KINDS = [...PACKS, 'phrases', 'daily'] as const;
export type PackKind = (typeof PACK_KINDS)[number];

/** The files of words/, wherever they are kept. A path is such as `pt-BR/kids.txt`. */
export interface PackFiles {
  has(path: string): boolean;
  /** The text of a file that is there. One that ends in `.br` is given unpacked. */
  read(path: string): string;
}

/**
 * The name that the game knows a tag or locale by. A region counts only if it has a folder of words:
 * `pt_BR.UTF-8` is `pt-BR`, while `pt-PT` is `pt` and `sv-SE` is `sv`.
 */
export function resolveLanguage(tag: string): string {
  const language = primaryLanguage(tag);
  const [, ...subtags] = tag
    .toLowerCase()
    .replace(/[.@].*/s, '')
    .split(/[-_]/);
  const regional = subtags.map((subtag) => `${language}-${subtag}`);
  return PACK_LANGUAGES.find((folder) => regional.includes(folder.toLowerCase())) ?? language;
}

/** A regional folder such as `pt-BR` builds on its language's. */
export function parentLanguage(lang: string): string | undefined {
  const language = primaryLanguage(lang);
  return language === resolveLanguage(lang) ? undefined : language;
}

export function hasPack(tag: string): boolean {
  return PACK_LANGUAGES.includes(resolveLanguage(tag));
}

/** The language whose packs serve a tag: its own, or English where it has none. */
export function packLanguage(tag: string): string {
  return hasPack(tag) ? resolveLanguage(tag) : 'en';
}
