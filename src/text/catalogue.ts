import { primaryLanguage } from '../engine/languages.ts';
import { catalogue as en } from './catalogues/en/index.ts';
import { catalogue as fi } from './catalogues/fi/index.ts';
import { catalogue as pt } from './catalogues/pt/index.ts';

export type Catalogue = typeof en;

const CATALOGUES: Readonly<Record<string, Catalogue>> = { en, fi, pt };

/** English, for a language that has no catalogue. */
export function catalogueFor(lang: string): Catalogue {
  return CATALOGUES[primaryLanguage(lang)] ?? en;
}
