import { encodePairs } from './encode.ts';
import type { PairSource } from './recipe.ts';
import { packageText } from './sources.ts';

/** The share of running text that a list of the commoner pairs covers. */
const COVERAGE = 0.7;
/** Pairs of rarer words are not worth their room: a board seldom has one. */
const RAREST_TIER = 6;
const [LEAST_POWER, MOST_POWER] = [1, 9];

/** The text of a pairs.br: the pairs of known words that are at least twice as common as chance. */
export function pairsText(source: PairSource, tiers: ReadonlyMap<string, number>): string {
  const words = shares(source, source.words);
  const isKnown = (word: string): boolean => words.has(word) && (tiers.get(word) ?? Infinity) <= RAREST_TIER;
  const pairs = [...shares(source, source.pairs)].flatMap(([pair, share]) => {
    const [first = '', second = ''] = pair.split(' ');
    const power = Math.floor(Math.log2((COVERAGE * share) / (words.get(first) ?? 1) / (words.get(second) ?? 1)));
    const isKept = isKnown(first) && isKnown(second) && power >= LEAST_POWER;
    return isKept ? [[first, second, Math.min(power, MOST_POWER)] as const] : [];
  });
  return encodePairs(pairs);
}

/** Reads lines of a text and its count. */
function shares(source: PairSource, file: string): Map<string, number> {
  const rows = [...packageText(source, file).matchAll(/(\p{L}.*) (\d+)/gu)];
  const total = rows.reduce((sum, [, , count]) => sum + Number(count), 0);
  return new Map(rows.map(([, text = '', count]) => [text, Number(count) / total]));
}
