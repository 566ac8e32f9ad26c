import { keyboardFor } from '../words/keyboard.ts';
import type { Challenge } from './dealing/challenge-code.ts';
import { BOARD_SETTINGS, hangmanResult } from './hangman.ts';
import type { Mode } from './mode.ts';

/** A word that a friend has set, at this keyboard or in a code. */
export const challenge: Mode<'hangman', Challenge> = {
  game: 'hangman',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  deal(deck, { answer, clue, ...sent }) {
    const entries = [{ answer, clue, category: '' }];
    const rules = { ...sent, lang: deck.languageOf(entries, sent.lang) };
    const setup = { ...rules, keyboard: keyboardFor(entries, rules), entries };
    return { setup, about: { pack: 'standard' }, isSavedAtOnce: true };
  },
  result: hangmanResult,
};
