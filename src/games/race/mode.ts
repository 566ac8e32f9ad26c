import type { Entry } from '../../core/entry.ts';
import type { Mode } from '../../core/mode.ts';
import { answerKey } from '../../lists/dealer.ts';
import type { Settings } from '../../player/settings.ts';
import { narrowed } from '../../player/word-supply.ts';
import { BOARD_SETTINGS, dealWord } from '../hangman/modes.ts';
import { DEFAULT_WORDS } from './types.ts';
import { isWinner } from './view.ts';

/** Unless the rounds are given, a short list makes a short race. */
export function raceLength(entries: readonly Entry[], { rounds, category }: Settings): number {
  return rounds ?? Math.min(DEFAULT_WORDS, new Set(narrowed(entries, category).slice(0, 1000).map(answerKey)).size);
}

/** The same words for everyone in a room. The request is their names. */
export const race: Mode<'race', readonly string[]> = {
  game: 'race',
  isOnHomeScreen: false,
  keeps: [...BOARD_SETTINGS, 'pack', 'category', 'level', 'limit', 'rounds', 'seconds'],
  deal(supply, names) {
    const { words, settings } = supply;
    const { file, about, setup } = dealWord(supply, words, { isEvil: false });
    const more = Array.from({ length: raceLength(words.entries, settings) - 1 }, () =>
      dealWord(supply, words, { isEvil: false }),
    );
    const entries = [setup, ...more.map((deal) => deal.setup)].flatMap((word) => word.entries);
    return { file, about, setup: { ...setup, entries, names, time: settings.seconds * 1000 } };
  },
  result: ({ racers }) => ({
    game: 'race',
    players: racers.map((racer) => ({ name: racer.name, score: racer.score, won: isWinner(racer) })),
  }),
};
