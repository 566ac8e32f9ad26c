import type { Wedge, WheelRules } from './types.ts';

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const DEFAULT_SEAT_COUNT = 3;
export const DEFAULT_ROUNDS = 3;
export const MAX_ROUNDS = 20;
export const VOWEL_PRICE = 250;
export const ROUND_MINIMUM = 1000;
export const BONUS = { prize: 5000, givenConsonants: 5, givenVowels: 1, consonants: 3, vowels: 1, tries: 3 } as const;

export const DEFAULT_WEDGES: Readonly<Record<WheelRules, readonly Wedge[]>> = {
  classic: [500, 200, 700, 100, 400, 'bankrupt', 1000, 300, 600, 150, 800, 250],
  // biome-ignore format: half of the wheel a line
  show: [
    500, 900, 700, 300, 800, 550, 'bankrupt', 2500, 600, 350, 500, 'lose-turn',
    650, 400, 750, 300, 900, 500, 'bankrupt', 1000, 450, 600, 350, 700,
  ],
};
