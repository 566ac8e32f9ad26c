import type { AccentMode } from '../engine/letters.ts';
import type { Settings } from '../store/settings.ts';
import type { WordSource } from '../words/word-source.ts';

export const DEFAULT_LIMIT = 6;

/** What the command line asked for. */
export interface Flags extends Settings {
  readonly accents?: AccentMode | undefined;
  readonly seed?: string | undefined;
  readonly index?: bigint | undefined;
  readonly rounds?: number | undefined;
  readonly words?: WordSource | undefined;
  readonly phrases?: WordSource | undefined;
  readonly practiceCategory?: string | undefined;
  readonly phraseCategory?: string | undefined;
}

const DEFAULTS = { limit: DEFAULT_LIMIT, art: 'gallows', evil: false, instant: false, rules: 'classic' } as const;

export type Choices = Flags & { readonly [Name in keyof typeof DEFAULTS | 'lang']-?: NonNullable<Flags[Name]> };

/** A game with a seed or an index must come out the same on any machine, so nothing stored may touch it. */
export function isRepeatable({ seed, index }: Pick<Flags, 'seed' | 'index'>): boolean {
  return seed !== undefined || index !== undefined;
}

export function resolveChoices(flags: Flags, settings: Settings, locale: string): Choices {
  const given: Flags = Object.fromEntries(
    [...Object.entries(settings), ...Object.entries(flags)].filter(([, value]) => value !== undefined),
  );
  return { ...DEFAULTS, lang: locale, ...given } as Choices;
}
