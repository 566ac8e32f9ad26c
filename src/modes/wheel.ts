import type { Entry } from '../engine/entry.ts';
import { isLetter } from '../engine/graphemes.ts';
import type { Seat } from '../engine/seat.ts';
import { tilesOf } from '../engine/tiles.ts';
import { callKey } from '../engine/wheel/board.ts';
import { RULE_SETS } from '../engine/wheel/rules/index.ts';
import type { WheelRules, WheelSetup } from '../engine/wheel/types.ts';
import { resultsOf } from '../store/results.ts';
import type { Dealer } from '../words/dealer.ts';
import { keyboardFor } from '../words/keyboard.ts';
import { narrowed } from './dealing/deck.ts';
import type { Mode } from './mode.ts';

/** Every seat has its name. */
export interface WheelRequest {
  readonly seats: readonly Seat[];
  readonly rules: WheelRules;
  /** The `timer` setting decides when this does not. */
  readonly isTimed?: boolean | undefined;
}

// Enough phrases to hold a list's alphabet, and few enough to read at once.
const ALPHABET_SAMPLE = 500;

export const wheel: Mode<'wheel', WheelRequest> = {
  game: 'wheel',
  isOnHomeScreen: true,
  keeps: ['lang', 'accents', 'rounds', 'phraseCategory', 'timer'],
  deal(deck, { seats, rules, isTimed = deck.settings.timer }) {
    const { phrases: source, settings } = deck;
    const { traits, wedges, defaultRounds, phrasesFor, bonusChoices } = RULE_SETS[rules];
    const rounds = traits.hasRounds ? (settings.rounds ?? defaultRounds) : 1;
    const pool = narrowed(source.entries, settings.phraseCategory);
    const dealer = deck.dealer(source.name);
    const played = Array.from({ length: phrasesFor(rounds) }, () => dealer.deal(pool) as Entry);
    const entries = [...played, ...dealChoices(dealer, pool, bonusChoices, played)];
    const board = { ...deck.lettersOf(source), rules };
    const alphabet = alphabetOf(source.entries, entries, board);
    const setup = { ...board, rounds, seats, entries, wedges, seed: deck.takeSeed(), alphabet, isTimed };
    return { file: source.file, setup };
  },
  result: ({ seats, scores, winners }) => ({
    game: 'wheel',
    players: seats.map(({ name, bot }, seat) => ({ name, bot, score: scores[seat] ?? 0, won: winners.includes(seat) })),
  }),
  status: (_deck, results) => ({ type: 'played', count: resultsOf('wheel', results).length }),
  again(match) {
    const { seats, rules, traits, isTimed } = match.snapshot().view;
    return { seats, rules, ...(traits.hasClocks && { isTimed }) };
  },
};

/** The bonus round's phrases. As far as the list allows, none has been played and each has a category of its own. */
function dealChoices(dealer: Dealer, pool: readonly Entry[], count: number, played: readonly Entry[]): Entry[] {
  if (count === 1) return [dealer.deal(pool) as Entry];
  const choices: Entry[] = [];
  const isNew = (entry: Entry): boolean => !played.includes(entry) && !choices.includes(entry);
  const isOtherCategory = (entry: Entry): boolean => choices.every(({ category }) => category !== entry.category);
  while (choices.length < count) {
    const entry = dealer.deal(pool, (entry) => isNew(entry) && isOtherCategory(entry)) ?? dealer.deal(pool, isNew);
    choices.push((entry ?? dealer.deal(pool)) as Entry);
  }
  return choices;
}

function alphabetOf(
  list: readonly Entry[],
  dealt: readonly Entry[],
  board: Pick<WheelSetup, 'rules' | 'accents'> & { lang: string },
): string[] {
  const sample = [...list.slice(0, ALPHABET_SAMPLE), ...dealt];
  const tiles = new Set<string>();
  for (const { answer } of sample) tilesOf(answer).forEach(tiles.add, tiles);
  const keys = [...tiles].flatMap((tile) => callKey(tile, board) ?? []);
  // ASCII digits and marks need no listing.
  const listed = keys.filter((key) => key > '\x7f' || isLetter(key));
  return [...new Set([...keyboardFor(list, board).flat(), ...listed])].sort();
}
