import { primaryLanguage } from '../engine/languages.ts';
import { en } from './catalogues/en.ts';
import { fi } from './catalogues/fi.ts';
import { pt } from './catalogues/pt.ts';

export type Catalogue = typeof en;

const CATALOGUES: Readonly<Record<string, Catalogue>> = { en, fi, pt };

/** English, for a language that has no catalogue. */
export function catalogueFor(lang: string): Catalogue {
  return CATALOGUES[primaryLanguage(lang)] ?? en;
}
