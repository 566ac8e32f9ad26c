import type { Part, RoundKind, Traits, Wedge, WheelRules, WheelSetup } from './types.ts';
export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const DEFAULT_SEAT_COUNT = 3;
export const MAX_ROUNDS = 20;
export const VOWEL_PRICE = 250;
export const ROUND_MINIMUM = 1000;
export const BONUS = { prize: 5000, givenConsonants: 5, givenVowels: 1, consonants: 3, vowels: 1, tries: 3 } as const;
/** `points` for each tile, or turned over, `prize` or Bankrupt at even odds. */
export const MYSTERY = { points: 1000, prize: 10_000 } as const;
/** What the final spin adds to its wedge. */
export const FINAL_EXTRA = 1000;

/** The clocks, in milliseconds. */
export const TIMES = {
  /** To read a toss-up's category before its first tile. */
  leadIn: 3000,
  tile: 1200,
  /** To buzz when one tile is left. */
  lastChance: 4000,
  tossUpTry: 10_000,
  bonus: 30_000,
  /** Added to a try and to the bonus clock for each hidden tile, since it must be typed. */
  typing: 500,
} as const;

/** What sets one way of playing the wheel apart from the others. */
export interface RuleSet {
  readonly traits: Traits;
  readonly wedges: readonly Wedge[];
  readonly defaultRounds: number;
  /** How many phrases a game needs before its bonus round. */
  phrasesFor(rounds: number): number;
  /** How many phrases the bonus round's player chooses among. */
  readonly bonusChoices: number;
  /** What the bonus round pays. With several, one is drawn and stays in a sealed envelope. */
  readonly bonusPrizes: readonly number[];
  /** A game's boards, in the order of play. */
  programme(setup: WheelSetup): Part[];
}

/** One sentence, uncovered a character at a time. */
const classic: RuleSet = {
  traits: {
    hidesMarks: true,
    paysEachTile: false,
    hasRounds: false,
    hasRoundPurses: false,
    sellsVowels: false,
    allowsSolving: false,
    hasClocks: false,
  },
  wedges: [500, 200, 700, 100, 400, 'bankrupt', 1000, 300, 600, 150, 800, 250],
  defaultRounds: 1,
  phrasesFor: () => 1,
  bonusChoices: 0,
  bonusPrizes: [],
  programme: ({ wedges }) => [{ kind: 'spin', round: 0, entry: 0, wedges, prize: 0 }],
};

/** Rounds that are all alike, then the leader's bonus round if a phrase is left for it. */
export const show: RuleSet = {
  traits: {
    hidesMarks: false,
    paysEachTile: true,
    hasRounds: true,
    hasRoundPurses: true,
    sellsVowels: true,
    allowsSolving: true,
    hasClocks: false,
  },
  // biome-ignore format: half of the wheel a line
  wedges: [
    500, 900, 700, 300, 800, 550, 'bankrupt', 2500, 600, 350, 500, 'lose-turn',
    650, 400, 750, 300, 900, 500, 'bankrupt', 1000, 450, 600, 350, 700,
  ],
  defaultRounds: 3,
  phrasesFor: (rounds) => rounds,
  bonusChoices: 1,
  bonusPrizes: [BONUS.prize],
  programme: ({ entries, rounds, wedges }) =>
    entries.slice(0, rounds + 1).map((_, round): Part => {
      const place = { round, entry: round, wedges };
      return round < rounds ? { ...place, kind: 'spin', prize: ROUND_MINIMUM } : { ...place, kind: 'bonus', prize: 0 };
    }),
};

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

export const RULE_SETS: Readonly<Record<WheelRules, RuleSet>> = { classic, show, primetime };
