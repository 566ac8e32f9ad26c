import type { AnyClient } from '../../core/client.ts';
import type { Entry } from '../../core/game.ts';
import { type LetterOptions, type Letters, lettersFor } from '../../core/letters/letters.ts';
import { boardText } from '../../core/letters/tiles.ts';
import type { Summary } from '../../core/platform.ts';
import { type Random, shuffled } from '../../core/random.ts';
import type { About } from '../../core/schemas.ts';
import { inAlphabeticalOrder, keyboardFor, listScripts } from '../../lists/list-letters.ts';
import { answerKey, narrowed, type WordSource } from '../../lists/word-source.ts';
import type { SettingName, Settings } from '../../player/settings.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { levelTest } from '../../solver/levels.ts';
import type { Result } from '../index.ts';
import type { Deal, Mode, Tally } from '../module.ts';
import { openingTiles } from './rules/board.ts';
import { type BoardRules, DEFAULT_LIMIT, type HangmanSetup, type HangmanTypes, MAX_EVIL_WORDS } from './rules/types.ts';

/** What every game on a hangman board keeps. */
export const BOARD_SETTINGS: readonly SettingName[] = ['lang', 'accents', 'art', 'instant'];

/** The flags that choose a word from a list, and those that choose the list too. */
export const WORD_FLAGS = ['index', 'seed', 'level', 'evil'];
export const LIST_FLAGS = [...WORD_FLAGS, 'words', 'category', 'pack', 'practice'];

const TALLY: Summary<Tally, Result> = {
  name: 'hangman-tally',
  start: () => ({ played: 0, won: 0 }),
  add: (tally, result) =>
    result.game === 'hangman' ? { played: tally.played + 1, won: tally.won + Number(result.won) } : tally,
};

/** The default game: one word after another, free and unscored. */
export const freePlay: Mode<HangmanTypes> = {
  homePlace: 1,
  keeps: [...BOARD_SETTINGS, 'pack', 'category', 'level', 'limit', 'evil'],
  deal: (supply) => dealWord(supply, supply.words, { isEvil: supply.settings.evil }),
  status({ profile }, { modeStatus }) {
    const { played, won } = profile.history.summary(TALLY);
    return played > 0 ? modeStatus.won(won, played) : undefined;
  },
};

/** An ordinary word that nobody has tried yet. */
export function isFreshWord(match: AnyClient): boolean {
  return match.about.mode === 'hangman' && match.snapshot().revision === 0;
}

/** Any setting that is given here takes the place of the supply's. */
type WordChoices = { readonly isEvil: boolean } & Partial<Pick<Settings, 'level' | 'limit' | 'category' | 'pack'>>;

export function dealWord(supply: WordSupply, source: WordSource, choices: WordChoices): Deal<HangmanSetup> {
  const { isEvil, level, limit, category, lang, pack } = { ...supply.settings, ...choices };
  const letters = supply.lettersOf(source);
  const { entries, suitsLevel } = choiceOf(source.entries, { category, level }, letters);
  const dealer = supply.dealer(source.name);
  const setup = { ...boardRules(source.entries, letters), limit };
  const about = { level, category, pack: source === supply.own.words ? undefined : pack };
  const origin = { file: source.file, about };

  if (isEvil) {
    const isBlocked = supply.packs.blocklist(letters.lang);
    const isDecent = (entry: Entry): boolean => !isBlocked(entry.answer);
    const suits = (entry: Entry): boolean => suitsLevel(entry) && isDecent(entry);
    const first = dealer.deal(entries, suits) ?? dealer.deal(entries, isDecent);
    const pool = first && evilPool(first, entries, suits, supply.random, lettersFor(letters));
    if (pool) return { ...origin, setup: { ...setup, isEvil: true, entries: pool } };
    // Nothing in the list is a word that the host may choose.
    if (source === supply.own.words) return dealWord(supply, supply.packs.list(lang, pack), choices);
  }
  // A very short list may have no word at some level.
  const entry = dealer.deal(entries, suitsLevel) ?? (dealer.deal(entries) as Entry);
  return { ...origin, setup: { ...setup, entries: [entry] } };
}

/** What a grown-up may still choose. Without a request, it is what this run's flags say. */
export type KidsRequest = Partial<Pick<Settings, 'category' | 'level' | 'limit'>> | undefined;

/** Gentle hangman for children. Nothing that the settings page remembers makes it harder. */
export const kids: Mode<HangmanTypes, KidsRequest> = {
  homePlace: 5,
  keeps: ['lang', 'accents'],
  flag: {
    usage: '--kids',
    help: 'for children: easy words, the clue shown, a garden',
    conflicts: ['pack', 'evil', 'art', 'daily', 'practice', 'code', 'secret'],
    implies: { pack: 'kids' },
  },
  deal(supply, { category, level, limit = DEFAULT_LIMIT } = supply.profile.options.flags) {
    const source = supply.own.words ?? supply.packs.list(supply.settings.lang, 'kids');
    const { setup, ...deal } = dealWord(supply, source, { isEvil: false, pack: 'kids', category, level, limit });
    return { ...deal, setup: { ...setup, isGentle: true, keyboard: inAlphabeticalOrder(setup.keyboard, setup) } };
  },
  again: ({ limit }, { category, level }) => ({ category, level, limit }),
};

/** They follow from the whole list, so that they say nothing of the word in play. A child's keys are in alphabetical order. */
export function boardRules(
  entries: readonly Entry[],
  letters: LetterOptions & { readonly lang: string },
  isGentle = false,
): BoardRules & Pick<HangmanSetup, 'isGentle'> {
  const board = { ...letters, keyboard: keyboardFor(entries, letters), scripts: listScripts(entries) };
  return isGentle ? { ...board, isGentle, keyboard: inAlphabeticalOrder(board.keyboard, letters) } : board;
}

/** The list or its chosen category, and which of those entries suit the level. */
export function choiceOf(
  list: readonly Entry[],
  { category, level }: Pick<About, 'category' | 'level'>,
  letters: LetterOptions,
): { entries: readonly Entry[]; suitsLevel(entry: Entry): boolean } {
  const entries = narrowed(list, category);
  if (!level) return { entries, suitsLevel: () => true };
  const answers = entries.map((entry) => entry.answer);
  const isAtLevel = levelTest(answers, level, letters);
  return { entries, suitsLevel: (entry) => isAtLevel(entry.answer) };
}

/** Here a character is a tile, which spares a long list from being laid out before the first frame. */
const LATIN_1 = /^[ -ÿ]*$/;

/** The words that an evil host may hide behind the opening board of `first`. */
export function evilPool(
  first: Entry,
  entries: readonly Entry[],
  accepts: (entry: Entry) => boolean,
  random: Random,
  letters: Letters,
): Entry[] {
  const boardOf = (entry: Entry): string => boardText(openingTiles(entry.answer, letters));
  const tileCount = ({ answer }: Entry): number => (LATIN_1.test(answer) ? answer : letters.tiles(answer)).length;
  const [board, length] = [boardOf(first), tileCount(first)];
  const pool = new Map([[answerKey(first), first]]);
  const asLong = entries.filter((entry) => tileCount(entry) === length);
  for (const entry of shuffled(asLong, random)) {
    if (pool.size === MAX_EVIL_WORDS) break;
    if (!pool.has(answerKey(entry)) && boardOf(entry) === board && accepts(entry)) pool.set(answerKey(entry), entry);
  }
  return [...pool.values()];
}
