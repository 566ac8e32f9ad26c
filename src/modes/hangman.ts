import type { Entry } from '../engine/entry.ts';
import type { HangmanView } from '../engine/hangman/types.ts';
import { entryOf } from '../engine/hangman/view.ts';
import { lettersFor } from '../engine/letters.ts';
import type { About } from '../match/saved-match.ts';
import type { SettingName, Settings } from '../profile/settings.ts';
import { type HangmanResult, resultsOf } from '../store/results.ts';
import { loadBlocklist } from '../words/blocklist.ts';
import { packSource, type WordSource } from '../words/word-source.ts';
import { boardRules } from './dealing/board-rules.ts';
import { choiceOf } from './dealing/choice.ts';
import type { Deck } from './dealing/deck.ts';
import { evilPool } from './dealing/evil-pool.ts';
import type { Deal, Mode } from './mode.ts';

/** What every game on a hangman board keeps. */
export const BOARD_SETTINGS: readonly SettingName[] = ['lang', 'accents', 'art', 'instant'];

/** The flags that choose a word from a list, and those that choose the list too. */
export const WORD_FLAGS = ['index', 'seed', 'level', 'evil'];
export const LIST_FLAGS = [...WORD_FLAGS, 'words', 'category', 'pack', 'practice'];

/** The default game: one word after another, free and unscored. */
export const hangman: Mode<'hangman'> = {
  game: 'hangman',
  isOnHomeScreen: true,
  keeps: [...BOARD_SETTINGS, 'pack', 'category', 'level', 'limit', 'evil'],
  deal: (deck) => dealWord(deck, deck.words, { isEvil: deck.settings.evil }),
  result: hangmanResult,
  status(_deck, results) {
    const games = resultsOf('hangman', results);
    return { type: 'won', won: games.filter((game) => game.won).length, played: games.length };
  },
};

/** Any setting that is given here takes the place of the deck's. */
type WordChoices = { readonly isEvil: boolean } & Partial<Pick<Settings, 'level' | 'limit' | 'category' | 'pack'>>;

export function dealWord(deck: Deck, source: WordSource, choices: WordChoices): Deal<'hangman'> {
  const { isEvil, level, limit, category, lang, pack } = { ...deck.settings, ...choices };
  const letters = deck.lettersOf(source);
  const { entries, suitsLevel } = choiceOf(source.entries, { category, level }, letters);
  const dealer = deck.dealer(source.name);
  const setup = { ...boardRules(source.entries, letters), limit };
  const origin = { file: source.file, about: { level, category, pack: source === deck.own.words ? undefined : pack } };

  if (isEvil) {
    const isBlocked = loadBlocklist(letters.lang);
    const isDecent = (entry: Entry): boolean => !isBlocked(entry.answer);
    const suits = (entry: Entry): boolean => suitsLevel(entry) && isDecent(entry);
    const first = dealer.deal(entries, suits) ?? dealer.deal(entries, isDecent);
    if (first)
      return {
        ...origin,
        setup: { ...setup, isEvil: true, entries: evilPool(first, entries, suits, deck.random, lettersFor(letters)) },
      };
    // Nothing in the list is a word that the host may choose.
    if (source === deck.own.words) return dealWord(deck, packSource(lang, pack), choices);
  }
  // A very short list may have no word at some level.
  const entry = dealer.deal(entries, suitsLevel) ?? (dealer.deal(entries) as Entry);
  return { ...origin, setup: { ...setup, entries: [entry] } };
}

export function hangmanResult(view: HangmanView, { level, day }: About): HangmanResult {
  const { lang = 'en', status, mistakes, hintsUsed, isEvil } = view;
  const outcome = { won: status === 'won', mistakes, helped: hintsUsed > 0 };
  return { game: 'hangman', entry: entryOf(view), lang, ...outcome, evil: isEvil, level, day };
}
