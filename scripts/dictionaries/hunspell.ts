// Expands a Hunspell dictionary with one-letter flags into its words. Hunspell's own unmunch cannot read UTF-8 flags.

interface Affix {
  readonly isPrefix: boolean;
  readonly strip: string;
  readonly add: string;
  /** Flags of the affixes that may follow this one. */
  readonly next: string;
  readonly condition: RegExp;
}

export interface Expansion {
  /** The affixes that always apply, or all if absent. The rest count only where they make an attested word. */
  readonly flags?: string;
  /** A pattern for the endings among those that count only where attested, all the same. */
  readonly rareEndings?: string;
  /** Whether a stem that is not attested gives only its attested forms. */
  readonly onlyAttested?: boolean;
  readonly attested: readonly string[];
}

export function expandHunspell(affixFile: string, stemFile: string, expansion: Expansion): Set<string> {
  const affixes = parseAffixes(affixFile);
  const forbidding = /^FORBIDDENWORD (\S)/mu.exec(affixFile)?.[1];
  const rareEnding = new RegExp(expansion.rareEndings ?? '(?!)');
  const attested = new Set(expansion.attested);
  // Regions differ in their accents (ónix, ônix), so a list from one still attests a stem of another.
  const attestedStems = new Set(expansion.onlyAttested ? expansion.attested.map(withoutAccents) : []);
  const [words, forbidden] = [new Set<string>(), new Set<string>()];

  function add(word: string, flags: string, isWanted: boolean): void {
    if (isWanted || attested.has(word)) words.add(word);
    for (const flag of flags) {
      for (const affix of affixes.get(flag) ?? []) {
        if (!affix.condition.test(word)) continue;
        const isAffixWanted = isWanted && (expansion.flags?.includes(flag) ?? true) && !rareEnding.test(affix.add);
        const suffixFlags = (): string => [...flags].filter((other) => !affixes.get(other)?.[0]?.isPrefix).join('');
        if (affix.isPrefix) add(affix.add + word.slice(affix.strip.length), suffixFlags(), isAffixWanted);
        else add(word.slice(0, word.length - affix.strip.length) + affix.add, affix.next, isAffixWanted);
      }
    }
  }

  for (const line of stemFile.split(/\r?\n/).slice(1)) {
    const [stem = '', flags = ''] = line.trim().split(/[/\t]/);
    if (forbidding && flags.includes(forbidding)) forbidden.add(stem);
    else if (/^\p{Ll}+$/u.test(stem))
      add(stem, flags, !expansion.onlyAttested || attestedStems.has(withoutAccents(stem)));
  }
  for (const word of forbidden) words.delete(word);
  return words;
}

function parseAffixes(affixFile: string): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  for (const line of affixFile.split('\n')) {
    const [kind, flag = '', strip = '', added = '', condition] = line.trim().split(/\s+/);
    // A flag's heading has no condition, and words with hyphens are not wanted.
    if ((kind !== 'PFX' && kind !== 'SFX') || condition === undefined || added.includes('-')) continue;
    const [add = '', next = ''] = added.split('/');
    const isPrefix = kind === 'PFX';
    const rules = affixes.get(flag) ?? [];
    rules.push({
      isPrefix,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      next,
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
    });
    affixes.set(flag, rules);
  }
  return affixes;
}

function withoutAccents(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '');
}
