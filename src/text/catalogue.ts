import { packLanguage } from '../core/packs.ts';
import type { catalogue } from './catalogues/en/index.ts';

export type Catalogue = typeof catalogue;

/** The topics that narrate a game. A room's page carries these and its own, and has no room for the rest. */
export type GameText = Pick<
  Catalogue,
  'number' | 'hangman' | 'wheel' | 'primetime' | 'bots' | 'speech' | 'keys' | 'studio' | 'room' | 'roomStage' | 'page'
>;

type Some<Sentences> = Sentences extends string | readonly unknown[] | ((...parts: never) => unknown)
  ? Sentences
  : { readonly [Name in keyof Sentences]?: Some<Sentences[Name]> };

/** The sentences of a topic that a region says in its own way. */
export type Regional<Topic extends keyof Catalogue> = Some<Catalogue[Topic]>;

/** Loads one language alone. Every language with built-in words has a catalogue, and any other gets the English one. */
export async function loadCatalogue(lang: string): Promise<Catalogue> {
  const loaded: { catalogue: Catalogue } = await import(`./catalogues/${packLanguage(lang)}/index.ts`);
  return loaded.catalogue;
}

/** A language's name in that language. */
export function languageName(lang: string): string {
  return new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang;
}
