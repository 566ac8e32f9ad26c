import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { primaryLanguage } from '../core/letters/languages.ts';

// The bundle is as deep as this file, so one path serves both.
const WORDS_FOLDER = fileURLToPath(new URL('../../words', import.meta.url));

let folders: string[] | undefined;

function languageFolders(): string[] {
  folders ??= existsSync(WORDS_FOLDER) ? readdirSync(WORDS_FOLDER).sort() : [];
  return folders;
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
  return languageFolders().find((folder) => regional.includes(folder.toLowerCase())) ?? language;
}

/** A regional folder such as `pt-BR` builds on its language's. */
export function parentLanguage(lang: string): string | undefined {
  const language = primaryLanguage(lang);
  return language === resolveLanguage(lang) ? undefined : language;
}

/** The path of a file in a language's own folder, if there is one. */
export function ownPackFile(lang: string, name: string): string | undefined {
  const folder = resolveLanguage(lang);
  const path = join(WORDS_FOLDER, folder, name);
  return languageFolders().includes(folder) && existsSync(path) ? path : undefined;
}

/** The path of a file in a language's folder, or else in its parent's. */
export function packFile(lang: string, name: string): string | undefined {
  return ownPackFile(lang, name) ?? ownPackFile(primaryLanguage(lang), name);
}

export function hasPack(lang: string): boolean {
  return packFile(lang, 'standard.txt') !== undefined;
}

export function packLanguages(): string[] {
  return languageFolders().filter(hasPack);
}
