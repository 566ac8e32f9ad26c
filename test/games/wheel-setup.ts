import { RULE_SETS } from '../../src/games/wheel/rules/rule-sets.ts';

/** A setup from phrases and a number of seats. A phrase may be a whole entry. */
export function setupOf({ rules, phrases, seats = 3, ...rest }) {
  return {
    rules,
    rounds: 1,
    wedges: RULE_SETS[rules].wedges,
    seed: 'rules',
    lang: 'en',
    alphabet: [],
    entries: phrases.map((phrase) => ({ clue: '', category: '', ...(phrase.answer ? phrase : { answer: phrase }) })),
    seats: Array.from({ length: seats }, (_, seat) => ({ name: `P${seat}` })),
    ...rest,
  };
}
