import { graphemes } from '../core/letters/graphemes.ts';
import { type LetterOptions, lettersFor } from '../core/letters/letters.ts';
import { view } from '../games/hangman/rules/board.ts';
import { afterGuess, hangman } from '../games/hangman/rules/game.ts';
import { characterGuess } from '../games/hangman/rules/typed-guess.ts';
import type { Guess, HangmanState } from '../games/hangman/rules/types.ts';
import { checkAnswer } from '../lists/reader/tidy.ts';
import { checkedLetterOptions, checkedList, checkText, checkWholeNumber } from './arguments.ts';
import { GameStateException } from './game-state-exception.ts';
import { type FileOptions, readEntries } from './node-files.ts';
import { type WordGameState as Snapshot, snapshotOf } from './word-game-state.ts';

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
    if (source instanceof ReadyWords) {
      this.#words = source.words;
    } else {
      checkText('wordFilename', source);
      this.#words = readEntries(source, options).map((entry) => entry.answer);
    }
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
    this.#state = hangman.start({
      ...this.#options,
      entries: [{ answer, clue: '', category: '' }],
      limit: mistakeLimit,
      keyboard: [],
    });
  }

  isGameActive(): boolean {
    return this.#state !== undefined && view(this.#state).status === 'playing';
  }

  getGameState(): Snapshot {
    return snapshotOf(view(this.#activeState()));
  }

  /** One character is a letter guess, and anything longer a word guess. */
  guess(text: string): Snapshot {
    return this.#play(text);
  }

  guessLetter(letter: string): Snapshot {
    return this.#play(letter, 'letter');
  }

  guessWord(word: string): Snapshot {
    return this.#play(word, 'word');
  }

  #play(text: string, type?: Guess['type']): Snapshot {
    const state = this.#activeState();
    checkText('A guess', text);
    const { length } = graphemes(text);
    if (length === 0) throw new RangeError('A guess cannot be empty.');
    if (type === 'letter' && length > 1) throw new RangeError('A letter guess must be one character.');
    const isLetterGuess = length === 1 && type !== 'word';
    this.#state = afterGuess(
      state,
      isLetterGuess ? characterGuess(text, state.tiles, lettersFor(this.#options)) : { type: 'word', text },
    );
    return snapshotOf(view(this.#state));
  }

  #activeState(): HangmanState {
    if (!this.#state || !this.isGameActive()) throw new GameStateException('There is currently no active word game!');
    return this.#state;
  }
}

export declare namespace WordGame {
  export type WordGameState = Snapshot;
}
