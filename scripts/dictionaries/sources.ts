import { spawnSync } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { expandHunspell } from './hunspell.ts';
import { type Package, packageFile, type Recipe, type Source } from './recipe.ts';

/** Where each tier of a frequency list ends. By Zipf's law, a tier's words are a third as common as the last's. */
const TIER_ENDS = [30, 100, 300, 1000, 3000, 10_000, Infinity];
/** An entry opens with its headword, its pronunciation and its part of speech. The index has lost the capitals. */
const DICTD_ENTRY = /^(\S+)(?: \/[^/\n]+\/)* <(\w+)>$/gm;

/** Every word of a recipe's sources with its tier, from 0 for the commonest to 8. Nothing is blocked yet. */
export function sourceWords(recipe: Recipe): Map<string, number> {
  const ranked: string[] = JSON.parse(packageText({ npm: recipe.commonness }, 'src/commonWords.json'));
  const common = new Map(ranked.map((word, rank) => [word, TIER_ENDS.findIndex((end) => rank < end)]));
  const notWord = new RegExp(recipe.notWords ?? '(?!)', 'u');
  const tiers = new Map(recipe.extraWords?.map((word) => [word, 0]));
  const hyphenatedParts: string[] = [];

  for (const source of recipe.sources) {
    for (const word of read(source, [...ranked, ...hyphenatedParts])) {
      if (source.format === 'dictd' && /\w-\w/.test(word)) hyphenatedParts.push(...word.split('-'));
      // Names and abbreviations have capitals, and the solver reads a hyphen as the end of a word.
      if (tiers.has(word) || !/^\p{Ll}+$/u.test(word) || notWord.test(word)) continue;
      const tier = Math.min(common.get(word) ?? source.tier, source.tier);
      // A rare word that subtitles use often is a name there ("john"), so a recipe may limit its rise.
      tiers.set(word, Math.max(tier, source.tier - (recipe.mostTiersUp ?? Infinity)));
    }
  }
  return tiers;
}

export function packageText(from: Package, file: string): string {
  const bytes = packageFile(from, file);
  return (file.endsWith('.dz') ? gunzipSync(bytes) : bytes).toString().normalize('NFC');
}

/** `seen` holds words that have been met in use, with slips and names among them. */
function read(source: Source, seen: readonly string[]): Iterable<string> {
  const texts = source.files.map((file) => packageText(source, file));
  switch (source.format) {
    case 'json':
      return texts.flatMap((text): string[] => JSON.parse(text));
    case 'lines':
      return texts.flatMap((text) => text.split(/\s+/));
    case 'dictd':
      return texts
        .flatMap((text) => [...text.matchAll(DICTD_ENTRY)])
        .flatMap(([, word = '', kind = '']) => (kind.endsWith('fix') ? [] : word));
    case 'hunspell': {
      const [affixes = '', stems = ''] = texts;
      const attested = [seen, ...(source.expand?.attestedBy ?? []).map((list) => [...read(list, [])])].flat();
      return expandHunspell(affixes, stems, { ...source.expand, attested });
    }
    case 'voikko':
      return acceptedByVoikko(seen);
  }
}

/** Voikko refuses a name in lower case, along with the English and the slips that subtitles are full of. */
function acceptedByVoikko(words: readonly string[]): string[] {
  const { stdout, status } = spawnSync('voikkospell', {
    input: `${words.join('\n')}\n`,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  if (status !== 0) throw new Error("voikkospell did not run. Install Debian's libvoikko-dev and voikko-fi.");
  return stdout.split('\n').flatMap((line) => (line.startsWith('C: ') ? line.slice(3) : []));
}
