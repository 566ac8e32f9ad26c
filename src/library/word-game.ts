import { type LetterOptions, lettersFor } from '../core/letters/letters.ts';
import { boardText, graphemes } from '../core/letters/tiles.ts';
import { view } from '../games/hangman/rules/board.ts';
import { afterGuess, hangman } from '../games/hangman/rules/game.ts';
import { characterGuess } from '../games/hangman/rules/typed-guess.ts';
import type { Guess, HangmanState, HangmanView } from '../games/hangman/rules/types.ts';
import { checkAnswer } from '../lists/reader/tidy.ts';
import { checkedLetterOptions, checkedList, checkText, checkWholeNumber, GameStateException } from './arguments.ts';
import { type FileOptions, readEntries } from './node-files.ts';

const INSIDE_THE_LIBRARY = Symbol();

let snapshotOf: (view: HangmanView) => WordGameState;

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

/** Carries `fromWords`' list through a constructor whose public form takes a file name. */
class ReadyWords {
  constructor(readonly words: readonly string[]) {}
}

/** Hangman on a list of words. */
export class WordGame {
  readonly #words: readonly string[];
  readonly #options: LetterOptions;
  #state: HangmanState | undefined;

  /** Reads a word file. Throws an error that names the cause if it has nothing to play, or can be read in several ways. */
  constructor(wordFilename: string, options?: LetterOptions & FileOptions);
  /** @internal */
  constructor(words: ReadyWords, options?: LetterOptions);
  constructor(source: string | ReadyWords, options: LetterOptions & FileOptions = {}) {
    this.#options = checkedLetterOptions(options);
    if (!(source instanceof ReadyWords)) checkText('wordFilename', source);
    this.#words =
      source instanceof ReadyWords ? source.words : readEntries(source, options).map(({ answer }) => answer);
  }

  /** Takes the words from a list, leaving out those that a file's reader would skip. */
  static fromWords(words: Iterable<string>, options?: LetterOptions): WordGame {
    const playable = checkedList('words', words).flatMap((word) => {
      checkText('Each word', word);
      const checked = checkAnswer(word);
      return 'answer' in checked ? checked.answer : [];
    });
    if (playable.length === 0) throw new RangeError('words must hold at least one playable word.');
    return new WordGame(new ReadyWords(playable), options);
  }

  /** Starts a game on word `wordIndex % N`, even if one is in play. */
  initGame(wordIndex: number, mistakeLimit: number): void {
    checkWholeNumber('wordIndex', wordIndex);
    checkWholeNumber('mistakeLimit', mistakeLimit);
    const answer = this.#words[wordIndex % this.#words.length] as string;
    const entries = [{ answer, clue: '', category: '' }];
    this.#state = hangman.start({ ...this.#options, entries, limit: mistakeLimit, keyboard: [] });
  }

  isGameActive(): boolean {
    return this.#state !== undefined && view(this.#state).status === 'playing';
  }

  getGameState(): WordGameState {
    return snapshotOf(view(this.#activeState()));
  }

  /** One character is a letter guess, and anything longer a word guess. */
  guess(text: string): WordGameState {
    return this.#play(text);
  }

  guessLetter(letter: string): WordGameState {
    return this.#play(letter, 'letter');
  }

  guessWord(word: string): WordGameState {
    return this.#play(word, 'word');
  }

  #play(text: string, type?: Guess['type']): WordGameState {
    const state = this.#activeState();
    checkText('A guess', text);
    const { length } = graphemes(text);
    if (length === 0) throw new RangeError('A guess cannot be empty.');
    if (type === 'letter' && length > 1) throw new RangeError('A letter guess must be one character.');
    const isLetter = length === 1 && type !== 'word';
    const guess: Guess = isLetter
      ? characterGuess(text, state.tiles, lettersFor(this.#options))
      : { type: 'word', text };
    this.#state = afterGuess(state, guess);
    return snapshotOf(view(this.#state));
  }

  #activeState(): HangmanState {
    if (!this.#state || !this.isGameActive()) throw new GameStateException('There is currently no active word game!');
    return this.#state;
  }
}

type Snapshot = WordGameState;

export declare namespace WordGame {
  export type WordGameState = Snapshot;
}
