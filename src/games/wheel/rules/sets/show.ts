import { BONUS, ROUND_MINIMUM } from '../constants.ts';
import type { Part } from '../types.ts';
import type { RuleSet } from './rule-set.ts';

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
