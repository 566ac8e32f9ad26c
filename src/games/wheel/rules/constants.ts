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
