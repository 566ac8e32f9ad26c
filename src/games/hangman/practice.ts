import type { Entry } from '../../core/game.ts';
import { scriptOfTag } from '../../core/letters/languages.ts';
import { LATIN } from '../../core/letters/scripts.ts';
import { packLanguage } from '../../core/packs.ts';
import type { Summary } from '../../core/platform.ts';
import { keyboardFor } from '../../lists/list-letters.ts';
import { answerKey, inCategory } from '../../lists/word-source.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import type { Result } from '../index.ts';
import type { Mode } from '../module.ts';
import { BOARD_SETTINGS, WORD_FLAGS } from './modes.ts';
import type { HangmanTypes } from './rules/types.ts';
import { wordsPlayed } from './stored.ts';

/**
 * The words whose latest game was lost or helped, each under `any <word>` and under `<language> <word>`. A word in
 * another script was played under its own language's rules, whatever the player's, and is under `other-script <word>`.
 */
export const MISSED_WORDS: Summary<Record<string, Entry>, Result> = {
  name: 'missed-words',
  start: () => ({}),
  add(missed, result) {
    for (const { entry, lang, won, helped } of wordsPlayed([result])) {
      for (const scope of ['any', scriptOfTag(lang) === LATIN ? lang : 'other-script']) {
        if (won && !helped) delete missed[`${scope} ${answerKey(entry)}`];
        else missed[`${scope} ${answerKey(entry)}`] = entry;
      }
    }
    return missed;
  },
};

/** The words that were lost or needed a hint, until each is won unaided. */
export const practice: Mode<HangmanTypes> = {
  homePlace: 6,
  keeps: BOARD_SETTINGS,
  flag: { usage: '--practice', help: 'replay the words you lost or needed hints for', conflicts: WORD_FLAGS },
  deal(supply) {
    const { lang, entries } = wordsToPractise(supply);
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
  status(supply, { modeStatus }) {
    const { length } = wordsToPractise(supply).entries;
    return length > 0 ? modeStatus.waiting(length) : undefined;
  },
  again: () => undefined,
};

/**
 * The words whose latest game was lost or helped: those of the user's list if there is one, else those of the
 * language.
 */
function wordsToPractise({ profile, own, settings }: WordSupply): { lang: string; entries: Entry[] } {
  const missed = profile.history.summary(MISSED_WORDS);
  // Only a category given for this run narrows practice: a remembered one would hide words without saying so.
  const { category } = profile.options.flags;

  function pendingIn(lang: string): { lang: string; entries: Entry[] } {
    const belongs = (key: string): boolean => key.startsWith(`${lang} `) || key.startsWith('other-script ');
    const entries =
      own.words?.entries.filter((entry) => `any ${answerKey(entry)}` in missed) ??
      Object.entries(missed).flatMap(([key, entry]) => (belongs(key) ? entry : []));
    return { lang, entries: category ? inCategory(entries, category) : entries };
  }

  const chosen = pendingIn(settings.lang);
  // Under a locale with no pack, built-in games were played in English.
  return chosen.entries.length > 0 || own.words ? chosen : pendingIn(packLanguage(settings.lang));
}
