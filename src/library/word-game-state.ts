import { boardText } from '../core/letters/tiles.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';

const INSIDE_THE_LIBRARY = Symbol();

export let snapshotOf: (view: HangmanView) => WordGameState;

/** An immutable snapshot of a `WordGame`. It holds only what the player can see. */
export class WordGameState {
  private readonly word: string;
  private readonly mistakes: number;
  private readonly mistakeLimit: number;
  private readonly missingChars: number;

  static {
    snapshotOf = (view) => new WordGameState(INSIDE_THE_LIBRARY, view);
  }

  private constructor(permit: symbol, view: HangmanView) {
    if (permit !== INSIDE_THE_LIBRARY) throw new TypeError('A WordGameState comes only from a WordGame.');
    this.word = view.answer ?? boardText(view.tiles);
    this.mistakes = view.mistakes;
    this.mistakeLimit = view.limit;
    this.missingChars = view.missing;
    Object.freeze(this);
  }

  /** The board, with `_` for each letter not yet found. After a loss, the whole word. */
  getWord(): string {
    return this.word;
  }

  getMistakes(): number {
    return this.mistakes;
  }

  /** The game is lost when the mistakes exceed this. */
  getMistakeLimit(): number {
    return this.mistakeLimit;
  }

  /** How many positions the player has not found. */
  getMissingChars(): number {
    return this.missingChars;
  }
}
