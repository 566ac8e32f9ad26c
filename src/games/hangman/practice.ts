import type { Entry } from '../../core/entry.ts';
import { scriptOfTag } from '../../core/letters/languages.ts';
import { LATIN } from '../../core/letters/scripts.ts';
import { packLanguage } from '../../core/packs.ts';
import { inCategory } from '../../lists/categories.ts';
import { answerKey } from '../../lists/dealer.ts';
import { keyboardFor } from '../../lists/keyboard.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import type { Result } from '../index.ts';
import type { Mode } from '../module.ts';
import { BOARD_SETTINGS, WORD_FLAGS } from './modes.ts';
import { type HangmanResult, wordsPlayed } from './result.ts';
import type { HangmanTypes } from './rules/types.ts';

/** The words that were lost or needed a hint, until each is won unaided. */
export const practice: Mode<HangmanTypes> = {
  homePlace: 6,
  keeps: BOARD_SETTINGS,
  flag: { usage: '--practice', help: 'replay the words you lost or needed hints for', conflicts: WORD_FLAGS },
  deal(supply) {
    const { lang, entries } = wordsToPractise(supply, supply.profile.results());
    const { words, own, settings } = supply;
    const entry = supply.dealer(`practice ${words.name}`).deal(entries);
    if (!entry) return undefined;
    const letters = { ...supply.lettersOf(words), ...(!own.words && { lang: supply.languageOf([entry], lang) }) };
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
  status(supply, results, { modeStatus }) {
    const { length } = wordsToPractise(supply, results).entries;
    return length > 0 ? modeStatus.waiting(length) : undefined;
  },
  again: () => undefined,
};

/**
 * The words whose latest game was lost or helped: those of the user's list if there is one, else those of the
 * language.
 */
function wordsToPractise(
  { profile, own, settings }: WordSupply,
  all: readonly Result[],
): { lang: string; entries: Entry[] } {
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
