import type { Entry } from '../../engine/entry.ts';
import { openingTiles } from '../../engine/hangman/board.ts';
import { MAX_EVIL_WORDS } from '../../engine/hangman/types.ts';
import type { Letters } from '../../engine/letters.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import { boardText } from '../../engine/tiles.ts';
import { answerKey } from '../../words/dealer.ts';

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
