import { distinctKeys, type LetterOptions } from '../core/letters/letters.ts';
import { boardTiles } from '../core/letters/tiles.ts';
import { type Alternative, rank, type Suggestion } from '../solver/advice.ts';
import { ListLexicon } from '../solver/lexicon.ts';
import { triedKeys } from '../solver/position.ts';
import { checkedLetterOptions, checkedList } from './arguments.ts';

export type { Alternative, Suggestion };

const USUAL_LIMIT = 5;

export interface SolverPosition {
  /** The board, with `_` for each hidden letter: `'a__le'`. */
  readonly pattern: string;
  /** The wrong letters so far: `'xz'`. */
  readonly missed?: string | undefined;
  /** The mistakes that can still be survived. By default, five less the missed letters. */
  readonly mistakesLeft?: number | undefined;
}

/** Suggests hangman guesses from a list of words or phrases. The same question always gets the same answer. */
export class Solver {
  readonly #list: ListLexicon;

  constructor(words: Iterable<string>, options: LetterOptions = {}) {
    const entries = checkedList('words', words);
    if (entries.some((word) => typeof word !== 'string')) throw new TypeError('words must be a list of strings');
    this.#list = new ListLexicon(entries, checkedLetterOptions(options));
  }

  /** The letter that is likeliest to win the game, which is not always the likeliest to hit. */
  suggest(position: SolverPosition): Suggestion {
    const { pattern, missed = '', mistakesLeft } = checkedPosition(position);
    const { letters } = this.#list;
    const tiles = boardTiles(pattern.trim());
    const misses = distinctKeys(missed, letters);
    const tried = triedKeys(tiles, misses, letters);
    const left = mistakesLeft ?? Math.max(USUAL_LIMIT - misses.length, 0);

    const { lexicon, slots } = this.#list.read(tiles, tried);
    const fits = slots.map((slot) => lexicon.fit(slot, tried));
    return rank(lexicon, fits, tried, left);
  }
}

function checkedPosition(position: SolverPosition): SolverPosition {
  if (typeof position?.pattern !== 'string') throw new TypeError("suggest needs a pattern, as in { pattern: 'a__le' }");
  const { pattern, missed, mistakesLeft } = position;
  if (pattern.trim() === '') throw new RangeError('pattern must not be empty');
  if (missed !== undefined && typeof missed !== 'string') throw new TypeError('missed must be a string of letters');
  if (mistakesLeft === undefined) return position;
  if (typeof mistakesLeft !== 'number') throw new TypeError('mistakesLeft must be a number');
  if (mistakesLeft < 0 || Math.floor(mistakesLeft) !== mistakesLeft) {
    throw new RangeError('mistakesLeft must be a whole number, 0 or more');
  }
  return position;
}
