import type { Entry } from '../../engine/entry.ts';
import { openingTiles } from '../../engine/hangman/board.ts';
import { MAX_EVIL_WORDS } from '../../engine/hangman/types.ts';
import type { Letters } from '../../engine/letters.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import { boardText } from '../../engine/tiles.ts';
import { answerKey } from '../../words/dealer.ts';

/** The words that an evil host may hide behind the opening board of `first`. */
export function evilPool(
  first: Entry,
  entries: readonly Entry[],
  accepts: (entry: Entry) => boolean,
  random: Random,
  letters: Letters,
): Entry[] {
  const boardOf = (entry: Entry): string => boardText(openingTiles(entry.answer, letters));
  const board = boardOf(first);
  const pool = new Map([[answerKey(first), first]]);
  for (const entry of shuffled(
    entries.filter(({ answer }) => answer.length === first.answer.length),
    random,
  )) {
    if (pool.size === MAX_EVIL_WORDS) break;
    if (!pool.has(answerKey(entry)) && boardOf(entry) === board && accepts(entry)) pool.set(answerKey(entry), entry);
  }
  return [...pool.values()];
}
