import { existsSync, readFileSync } from 'node:fs';

/** A package that holds a source: a dev dependency, or one that Debian installs. */
export type Package = { readonly npm: string } | { readonly debian: string };

export type Source = Package & {
  /** `hunspell` names its .aff and then its .dic, in UTF-8 and with one-letter flags. */
  readonly format: 'json' | 'lines' | 'dictd' | 'hunspell' | 'voikko';
  readonly files: readonly string[];
  /** The tier of a word that the list of common words lacks. A word keeps the tier of its first source. */
  readonly tier: number;
  /** For a Hunspell dictionary too large to expand whole. */
  readonly expand?: {
    /** The affixes to apply. Others count only where they make an attested word. */
    readonly flags: string;
    /** A pattern for endings that count only where they make an attested word. */
    readonly rareEndings?: string;
    /** Whether a stem is inflected only if it is attested itself. */
    readonly onlyAttested?: boolean;
    /** Lists that attest words, beside the common ones. */
    readonly attestedBy?: readonly Source[];
  };
};

/** Files of counts, one word or one pair and its count a line. */
export type PairSource = Package & { readonly words: string; readonly pairs: string };

export type Notice = Package & {
  readonly file: string;
  /** Only the paragraphs that begin so. */
  readonly paragraphs?: readonly string[];
  /** Only the text from the first mark up to the second. */
  readonly between?: readonly [string, string];
};

/** What words/<lang>/dictionary.json holds. */
export interface Recipe {
  /** Opens the licence file: where the words come from, and what was changed. */
  readonly summary: readonly string[];
  readonly sources: readonly Source[];
  /** An npm package of zxcvbn-ts, whose commonWords.json ranks the words. */
  readonly commonness: string;
  /** How many tiers that ranking may raise a word, since subtitles are full of names. */
  readonly mostTiersUp?: number;
  /** Words that the sources lack, taken as the commonest. */
  readonly extraWords?: readonly string[];
  /** A pattern for what the sources list but nobody would call a word. */
  readonly notWords?: string;
  /** For pairs.br, which tells bots what words go together. */
  readonly pairs?: PairSource;
  readonly notices: readonly Notice[];
}

export function packageFile(from: Package, file: string): Buffer {
  if ('npm' in from) return readFileSync(new URL(`../../node_modules/${from.npm}/${file}`, import.meta.url));
  if (!existsSync(file)) throw new Error(`${file} is missing. Install Debian's ${from.debian}.`);
  return readFileSync(file);
}
