import type { Entry } from '../../core/entry.ts';
import { isLetter } from '../../core/letters/graphemes.ts';
import { tilesOf } from '../../core/letters/tiles.ts';
import type { Seat } from '../../core/seat.ts';
import type { Summary } from '../../core/storage.ts';
import { narrowed } from '../../lists/categories.ts';
import type { Dealer } from '../../lists/dealer.ts';
import { keyboardFor } from '../../lists/keyboard.ts';
import type { Result } from '../index.ts';
import type { Mode } from '../module.ts';
import { callKey } from './rules/board.ts';
import { RULE_SETS } from './rules/sets/index.ts';
import type { WheelRules, WheelSetup, WheelTypes } from './rules/types.ts';
import { wheelMenu, wheelRoomRows } from './set-up.ts';

/** Every seat has its name. */
export interface WheelRequest {
  readonly seats: readonly Seat[];
  readonly rules: WheelRules;
  /** The `timer` setting decides when this does not. */
  readonly isTimed?: boolean | undefined;
}

// Enough phrases to hold a list's alphabet, and few enough to read at once.
const ALPHABET_SAMPLE = 500;

const GAMES_PLAYED: Summary<number, Result> = {
  name: 'wheel-played',
  start: () => 0,
  add: (played, { game }) => played + Number(game === 'wheel'),
};

export const wheelMode: Mode<WheelTypes, WheelRequest> = {
  homePlace: 4,
  setUp: () => ({ open: wheelMenu }),
  roomRows: wheelRoomRows,
  keeps: ['lang', 'accents', 'rounds', 'phraseCategory', 'timer'],
  deal(supply, { seats, rules, isTimed = supply.settings.timer }) {
    const { phrases: source, settings } = supply;
    const { traits, wedges, defaultRounds, phrasesFor, bonusChoices } = RULE_SETS[rules];
    const rounds = traits.hasRounds ? (settings.rounds ?? defaultRounds) : 1;
    const pool = narrowed(source.entries, settings.phraseCategory);
    const dealer = supply.dealer(source.name);
    const played = Array.from({ length: phrasesFor(rounds) }, () => dealer.deal(pool) as Entry);
    const entries = [...played, ...dealChoices(dealer, pool, bonusChoices, played)];
    const board = { ...supply.lettersOf(source), rules };
    const alphabet = alphabetOf(source.entries, entries, board);
    const setup = { ...board, rounds, seats, entries, wedges, seed: supply.takeSeed(), alphabet, isTimed };
    return { file: source.file, setup };
  },
  status({ profile }, { modeStatus }) {
    const played = profile.history.summary(GAMES_PLAYED);
    return played > 0 ? modeStatus.played(played) : undefined;
  },
  again: ({ seats, rules, traits, isTimed }) => ({ seats, rules, ...(traits.hasClocks && { isTimed }) }),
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
