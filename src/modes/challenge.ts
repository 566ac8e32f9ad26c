import { keyboardFor } from '../words/keyboard.ts';
import { type Challenge, decodeChallenge } from './dealing/challenge-code.ts';
import { BOARD_SETTINGS, hangmanResult, LIST_FLAGS } from './hangman.ts';
import type { Mode } from './mode.ts';

/** A word that a friend has set, at this keyboard or in a code. */
export const challenge: Mode<'hangman', Challenge> = {
  game: 'hangman',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  flag: {
    usage: '--code <code>',
    help: "play a friend's code",
    conflicts: [...LIST_FLAGS, 'mistakes', 'lang', 'accents', 'secret', 'daily'],
    parse(code) {
      const decoded = decodeChallenge(code);
      if (decoded) return decoded;
      throw new RangeError('The code is mistyped. Check every character, or ask for it again.');
    },
  },
  deal(deck, { answer, clue, ...sent }) {
    const entries = [{ answer, clue, category: '' }];
    const rules = { ...sent, lang: deck.languageOf(entries, sent.lang) };
    const setup = { ...rules, keyboard: keyboardFor(entries, rules), entries };
    return { setup, about: { pack: 'standard' }, isSavedAtOnce: true };
  },
  result: hangmanResult,
};
