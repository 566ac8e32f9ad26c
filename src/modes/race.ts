import { DEFAULT_WORDS } from '../engine/race/types.ts';
import { answerKey } from '../words/dealer.ts';
import { narrowed } from './dealing/deck.ts';
import { BOARD_SETTINGS, dealWord } from './hangman.ts';
import type { Mode } from './mode.ts';

/** The same words for everyone in a room. The request is their names. */
export const race: Mode<'race', readonly string[]> = {
  game: 'race',
  isOnHomeScreen: false,
  keeps: [...BOARD_SETTINGS, 'pack', 'category', 'level', 'limit', 'rounds', 'seconds'],
  deal(deck, names) {
    const { words, settings } = deck;
    const different = new Set(narrowed(words.entries, settings.category).slice(0, 1000).map(answerKey)).size;
    const { file, about, setup } = dealWord(deck, words, { isEvil: false });
    const more = Array.from({ length: (settings.rounds ?? Math.min(DEFAULT_WORDS, different)) - 1 }, () =>
      dealWord(deck, words, { isEvil: false }),
    );
    const entries = [setup, ...more.map((deal) => deal.setup)].flatMap((word) => word.entries);
    return { file, about, setup: { ...setup, entries, names, time: settings.seconds * 1000 } };
  },
  result: ({ racers }) => ({
    game: 'race',
    players: racers.map(({ name, score, place }) => ({ name, score, won: place === 1 && score > 0 })),
  }),
};
