import type { Entry } from '../engine/entry.ts';
import { isLetter } from '../engine/graphemes.ts';
import type { Seat } from '../engine/seat.ts';
import { tilesOf } from '../engine/tiles.ts';
import { callKey } from '../engine/wheel/board.ts';
import { DEFAULT_ROUNDS, DEFAULT_WEDGES } from '../engine/wheel/constants.ts';
import type { WheelRules, WheelSetup } from '../engine/wheel/types.ts';
import { resultsOf } from '../store/results.ts';
import { keyboardFor } from '../words/keyboard.ts';
import { narrowed } from './dealing/deck.ts';
import type { Mode } from './mode.ts';

/** Every seat has its name. */
export interface WheelRequest {
  readonly seats: readonly Seat[];
  readonly rules: WheelRules;
}

// Enough phrases to hold a list's alphabet, and few enough to read at once.
const ALPHABET_SAMPLE = 500;

export const wheel: Mode<'wheel', WheelRequest> = {
  game: 'wheel',
  isOnHomeScreen: true,
  keeps: ['lang', 'accents', 'rounds', 'phraseCategory'],
  deal(deck, { seats, rules }) {
    const { phrases: source, settings } = deck;
    const rounds = rules === 'show' ? (settings.rounds ?? DEFAULT_ROUNDS) : 1;
    const pool = narrowed(source.entries, settings.phraseCategory);
    const dealer = deck.dealer(source.name);
    const entries = Array.from({ length: rules === 'show' ? rounds + 1 : 1 }, () => dealer.deal(pool) as Entry);
    const board = { ...deck.lettersOf(source), rules };
    const alphabet = alphabetOf(source.entries, entries, board);
    const setup = { ...board, rounds, seats, entries, wedges: DEFAULT_WEDGES[rules], seed: deck.takeSeed(), alphabet };
    return { file: source.file, setup };
  },
  result: ({ seats, scores, winners }) => ({
    game: 'wheel',
    players: seats.map(({ name, bot }, seat) => ({ name, bot, score: scores[seat] ?? 0, won: winners.includes(seat) })),
  }),
  status: (_deck, results) => ({ type: 'played', count: resultsOf('wheel', results).length }),
  again(match) {
    const { seats, rules } = match.snapshot().view;
    return { seats, rules };
  },
};

function alphabetOf(
  list: readonly Entry[],
  dealt: readonly Entry[],
  board: Pick<WheelSetup, 'rules' | 'accents'> & { lang: string },
): string[] {
  const sample = [...list.slice(0, ALPHABET_SAMPLE), ...dealt];
  const tiles = new Set(sample.flatMap(({ answer }) => tilesOf(answer)));
  const keys = [...tiles].flatMap((tile) => callKey(tile, board) ?? []);
  // ASCII digits and marks need no listing.
  const listed = keys.filter((key) => key > '\x7f' || isLetter(key));
  return [...new Set([...keyboardFor(list, board).flat(), ...listed])].sort();
}
