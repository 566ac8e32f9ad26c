import type { ReviewRow } from './review.ts';

/** A game in a few words. Both scores run from 0 to 100. */
export interface Verdict {
  /** The mean merit of the guesses. */
  readonly skill: number;
  /** How many in a hundred would have hit less often with the same odds. An evil host leaves no room for luck. */
  readonly luck: number | undefined;
  readonly best: ReviewRow;
  /** None, if no guess fell short of the best. */
  readonly worst: ReviewRow | undefined;
  /** The guess after which only a few words were left, if there was one. */
  readonly narrowing: ReviewRow | undefined;
}

export function verdictOn(rows: readonly ReviewRow[], { isEvil }: { readonly isEvil: boolean }): Verdict | undefined {
  const cut = ({ candidates, left }: ReviewRow): number => candidates / Math.max(left, 1);
  const [best] = rows.toSorted((a, b) => b.merit - a.merit || cut(b) - cut(a));
  if (!best) return undefined;
  const isMiss = ({ turn }: ReviewRow): number => Number(turn.outcome !== 'hit');
  const [worst = best] = rows.toSorted((a, b) => a.merit - b.merit || isMiss(b) - isMiss(a));
  return {
    skill: Math.round((100 * rows.reduce((sum, { merit }) => sum + merit, 0)) / rows.length),
    luck: isEvil ? undefined : Math.round(100 * luckOf(rows.filter(({ turn }) => turn.type === 'letter'))),
    best,
    worst: worst.merit < best.merit ? worst : undefined,
    narrowing: rows.find(({ wordsLeft }) => wordsLeft.length > 0),
  };
}

/** The chance of fewer hits than these guesses had, and half the chance of as many. */
function luckOf(rows: readonly ReviewRow[]): number {
  // At index n, the chance of exactly n hits.
  let odds = [1];
  for (const { chance } of rows) {
    const before = odds;
    odds = [...before, 0].map((without, hits) => without * (1 - chance) + (before[hits - 1] ?? 0) * chance);
  }
  const hits = rows.filter(({ turn }) => turn.outcome === 'hit').length;
  return odds.slice(0, hits).reduce((sum, odd) => sum + odd, (odds[hits] ?? 0) / 2);
}
