import { distinctKeys, type LetterOptions, type Letters } from '../core/letters/letters.ts';
import { boardTiles } from '../core/letters/tiles.ts';
import { type Alternative, fitsOf, rank, type Suggestion } from '../solver/advice.ts';
import { ListLexicon } from '../solver/lexicon.ts';
import type { Position } from '../solver/position.ts';
import { checkedLetterOptions, checkedList, checkText, checkWholeNumber } from './arguments.ts';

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
    const checked = checkedPosition(position, this.#list.letters);
    const { lexicon, slots } = this.#list.read(checked);
    return rank(lexicon, fitsOf(lexicon, checked, slots), checked);
  }
}

function checkedPosition(position: SolverPosition, letters: Letters): Position {
  if (typeof position?.pattern !== 'string') throw new TypeError("suggest needs a pattern, as in { pattern: 'a__le' }");
  const { pattern, missed: typed = '' } = position;
  if (pattern.trim() === '') throw new RangeError('pattern must not be empty');
  checkText('missed', typed);
  const missed = distinctKeys(typed, letters);
  const { mistakesLeft = Math.max(USUAL_LIMIT - missed.length, 0) } = position;
  if (typeof mistakesLeft !== 'number') throw new TypeError('mistakesLeft must be a number');
  if (mistakesLeft !== Infinity) checkWholeNumber('mistakesLeft', mistakesLeft);
  return { tiles: boardTiles(pattern.trim()), missed, wrongWords: [], mistakesLeft };
}
