import type { Entry } from '../engine/entry.ts';
import { scriptOfTag } from '../engine/languages.ts';
import { LATIN } from '../engine/writing/scripts.ts';
import { type HangmanResult, type Result, wordsPlayed } from '../store/results.ts';
import { inCategory } from '../words/categories.ts';
import { answerKey } from '../words/dealer.ts';
import { keyboardFor } from '../words/keyboard.ts';
import { packLanguage } from '../words/word-source.ts';
import type { Deck } from './dealing/deck.ts';
import { BOARD_SETTINGS, hangmanResult, WORD_FLAGS } from './hangman.ts';
import type { Mode } from './mode.ts';

/** The words that were lost or needed a hint, until each is won unaided. */
export const practice: Mode<'hangman'> = {
  game: 'hangman',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  flag: { usage: '--practice', help: 'replay the words you lost or needed hints for', conflicts: WORD_FLAGS },
  deal(deck) {
    const { lang, entries } = wordsToPractise(deck, deck.profile.results());
    const { words, own, settings } = deck;
    const entry = deck.dealer(`practice ${words.name}`).deal(entries);
    if (!entry) return undefined;
    const letters = { ...deck.lettersOf(words), ...(!own.words && { lang: deck.languageOf([entry], lang) }) };
    const keyboard = keyboardFor(
      own.words || letters.lang === lang ? [...words.entries, ...entries] : [entry],
      letters,
    );
    return {
      file: words.file,
      about: { pack: own.words ? undefined : settings.pack },
      setup: { ...letters, limit: settings.limit, keyboard, entries: [entry] },
    };
  },
  result: hangmanResult,
  status: (deck, results) => ({ type: 'waiting', count: wordsToPractise(deck, results).entries.length }),
  again: () => undefined,
};

/**
 * The words whose latest game was lost or helped: those of the user's list if there is one, else those of the
 * language.
 */
function wordsToPractise({ profile, own, settings }: Deck, all: readonly Result[]): { lang: string; entries: Entry[] } {
  const results = wordsPlayed(all);
  // Only a category given for this run narrows practice: a remembered one would hide words without saying so.
  const { category } = profile.options.flags;

  function pendingIn(lang: string): { lang: string; entries: Entry[] } {
    const pending = new Map<string, Entry>();
    // A word in another script was played under its own language's rules, whatever the player's language.
    const belongs = (result: HangmanResult): boolean => result.lang === lang || scriptOfTag(result.lang) !== LATIN;
    for (const { entry, won, helped } of own.words ? results : results.filter(belongs)) {
      if (won && !helped) pending.delete(answerKey(entry));
      else pending.set(answerKey(entry), entry);
    }
    const entries = own.words?.entries.filter((entry) => pending.has(answerKey(entry))) ?? [...pending.values()];
    return { lang, entries: category ? inCategory(entries, category) : entries };
  }

  const chosen = pendingIn(settings.lang);
  // Under a locale with no pack, built-in games were played in English.
  return chosen.entries.length > 0 || own.words ? chosen : pendingIn(packLanguage(settings.lang));
}
