import type { Entry } from '../../core/entry.ts';
import type { LetterOptions, Letters } from '../../core/letters/letters.ts';
import { boardText } from '../../core/letters/tiles.ts';
import { type Random, shuffled } from '../../core/random.ts';
import type { About } from '../../core/saved-match.ts';
import { narrowed } from '../../lists/categories.ts';
import { answerKey } from '../../lists/dealer.ts';
import { keyboardFor } from '../../lists/keyboard.ts';
import { listScripts } from '../../lists/list-letters.ts';
import { levelTest } from '../../solver/levels.ts';
import { openingTiles } from './rules/board.ts';
import { type BoardRules, MAX_EVIL_WORDS } from './rules/types.ts';

/** They follow from the whole list, so that they say nothing of the word in play. */
export function boardRules(entries: readonly Entry[], letters: LetterOptions & { readonly lang: string }): BoardRules {
  return { ...letters, keyboard: keyboardFor(entries, letters), scripts: listScripts(entries) };
}

export interface Choice {
  /** The list, or its chosen category. */
  readonly entries: readonly Entry[];
  suitsLevel(entry: Entry): boolean;
}

/** The part of a list that a game with this category and level is dealt from. */
export function choiceOf(
  list: readonly Entry[],
  { category, level }: Pick<About, 'category' | 'level'>,
  letters: LetterOptions,
): Choice {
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
  for (const entry of shuffled(
    entries.filter((entry) => tileCount(entry) === length),
    random,
  )) {
    if (pool.size === MAX_EVIL_WORDS) break;
    if (!pool.has(answerKey(entry)) && boardOf(entry) === board && accepts(entry)) pool.set(answerKey(entry), entry);
  }
  return [...pool.values()];
}
