import { ROUND_MINIMUM } from '../constants.ts';
import type { Part, RoundKind, Wedge } from '../types.ts';
import type { RuleSet } from './rule-set.ts';
import { show } from './show.ts';

/** Each round adds this share of the first round's points to every wedge. */
const RISE = 0.25;
/** Opposite each other on the wheel. */
const MYSTERY_PLACES = [2, 14];
/** What stands in for Bankrupt and Lose a Turn at the final spin, before the rise. */
const FINAL_FILLER = 500;

/** A whole episode: a toss-up before each of show's rounds, which rise in stakes up to a final spin. */
export const primetime: RuleSet = {
  ...show,
  traits: { ...show.traits, hasClocks: true },
  // About a quarter of an hour.
  defaultRounds: 5,
  phrasesFor: (rounds) => 2 * rounds,
  bonusChoices: 3,
  bonusPrizes: [10_000, 10_000, 10_000, 15_000, 15_000, 15_000, 20_000, 20_000, 25_000, 30_000, 50_000, 100_000],
  programme: (setup) =>
    show.programme(setup).flatMap((part): Part[] => {
      const { round } = part;
      if (part.kind === 'bonus') return 2 * round < setup.entries.length ? [{ ...part, entry: 2 * round }] : [];
      const kind = kindOf(round, setup.rounds);
      const stakes = { round, wedges: wedgesOf(kind, round, part.wedges), prize: ROUND_MINIMUM * (round + 1) };
      return [
        { ...stakes, kind: 'toss-up', entry: 2 * round },
        { ...stakes, kind, entry: 2 * round + 1 },
      ];
    }),
};

function kindOf(round: number, rounds: number): RoundKind {
  if (round === rounds - 1) return 'final';
  return round === Math.min(1, rounds - 2) ? 'mystery' : 'spin';
}

function wedgesOf(kind: RoundKind, round: number, wedges: readonly Wedge[]): Wedge[] {
  const risen = (points: number): number => 50 * Math.round((points * (1 + RISE * round)) / 50);
  return wedges.map((wedge, place) => {
    if (kind === 'mystery' && MYSTERY_PLACES.includes(place)) return 'mystery';
    if (typeof wedge === 'number') return risen(wedge);
    return kind === 'final' ? risen(FINAL_FILLER) : wedge;
  });
}
