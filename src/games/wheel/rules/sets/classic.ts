import type { RuleSet } from './rule-set.ts';

/** One sentence, uncovered a character at a time. */
export const classic: RuleSet = {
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
