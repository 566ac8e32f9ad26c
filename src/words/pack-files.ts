import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { primaryLanguage } from '../engine/languages.ts';

// The bundle is as deep as this file, so one path serves both.
const WORDS_FOLDER = fileURLToPath(new URL('../../words', import.meta.url));

/** The path of a file in a language's folder, if there is one. */
export function packFile(lang: string, name: string): string | undefined {
  const path = join(WORDS_FOLDER, primaryLanguage(lang), name);
  return existsSync(path) ? path : undefined;
}

export function packLanguages(): string[] {
  return readdirSync(WORDS_FOLDER).filter((lang) => packFile(lang, 'standard.txt'));
}
