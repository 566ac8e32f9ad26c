import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Characters {
  readonly exemplarCharacters: string;
  readonly index?: string;
}
interface Territory {
  readonly _population: string;
  readonly languagePopulation?: Readonly<Record<string, { readonly _populationPercent: string }>>;
}
type Names = Readonly<Record<string, string>>;

/** The parts of CLDR's JSON packages that alphabets are made from. */
export class Cldr {
  readonly #packages: string;

  constructor(folder: string) {
    this.#packages = join(folder, 'node_modules');
  }

  get version(): string {
    return this.#json<{ version: string }>('cldr-core/package.json')?.version ?? '';
  }

  get licence(): string {
    return readFileSync(join(this.#packages, 'cldr-core/LICENSE'), 'utf8');
  }

  /** Languages, and languages in a second script. Regions are left out. */
  locales(): string[] {
    const names = readdirSync(join(this.#packages, 'cldr-misc-full/main'));
    return names.filter((name) => /^[a-z]+(-[A-Z][a-z]{3})?$/.test(name) && name !== 'und').sort();
  }

  characters(locale: string): Characters {
    return this.#main<{ characters: Characters }>('cldr-misc-full', locale, 'characters')?.characters as Characters;
  }

  /** The keywords of emoji, which are everyday words. */
  keywords(locale: string): string[] {
    type File = { annotations: { annotations?: Record<string, { default?: string[] }> } };
    const file = this.#json<File>(`cldr-annotations-full/annotations/${locale}/annotations.json`);
    return Object.values(file?.annotations.annotations ?? {}).flatMap((emoji) => emoji.default ?? []);
  }

  /** The names of countries and languages. One that is not translated is its own code. */
  names(locale: string): string[] {
    return ['territories', 'languages'].flatMap((kind) => {
      const file = this.#main<{ localeDisplayNames: Record<string, Names> }>('cldr-localenames-full', locale, kind);
      return Object.entries(file?.localeDisplayNames[kind] ?? {}).flatMap(([code, name]) =>
        name === code ? [] : name,
      );
    });
  }

  /** From `sr` or `und-Cyrl` to a whole tag such as `sr-Cyrl-RS`. */
  likelyTags(): Names {
    return this.#supplemental<Names>('likelySubtags');
  }

  speakers(): Map<string, number> {
    const speakers = new Map<string, number>();
    for (const territory of Object.values(this.#supplemental<Record<string, Territory>>('territoryInfo'))) {
      for (const [lang, { _populationPercent: percent }] of Object.entries(territory.languagePopulation ?? {})) {
        speakers.set(lang, (speakers.get(lang) ?? 0) + (Number(territory._population) * Number(percent)) / 100);
      }
    }
    return speakers;
  }

  #supplemental<Data>(name: string): Data {
    const file = this.#json<{ supplemental: Record<string, Data> }>(`cldr-core/supplemental/${name}.json`);
    return file?.supplemental[name] as Data;
  }

  #main<Data>(name: string, locale: string, file: string): Data | undefined {
    return this.#json<{ main: Record<string, Data> }>(`${name}/main/${locale}/${file}.json`)?.main[locale];
  }

  #json<Data>(path: string): Data | undefined {
    const file = join(this.#packages, path);
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Data) : undefined;
  }
}
