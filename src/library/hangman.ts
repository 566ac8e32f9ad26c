import { type LetterOptions, letterShares, lettersFor } from '../core/letters/letters.ts';
import { boardText } from '../core/letters/tiles.ts';
import { view } from '../games/hangman/rules/board.ts';
import { afterGuess, afterHint, hangman, nextHint, usefulLetters } from '../games/hangman/rules/game.ts';
import { readGuess } from '../games/hangman/rules/typed-guess.ts';
import { DEFAULT_LIMIT, type HangmanState, type HangmanStatus } from '../games/hangman/rules/types.ts';
import { tidyCategory, tidyText } from '../lists/reader/tidy.ts';
import { checkedAnswer, checkedLetterOptions, checkText, checkWholeNumber } from './arguments.ts';
import { restored, savedText } from './saves.ts';

export interface HangmanOptions extends LetterOptions {
  readonly answer: string;
  readonly clue?: string | undefined;
  readonly category?: string | undefined;
  /** The mistakes that can be survived. Six by default, which is seven lives. */
  readonly mistakes?: number | undefined;
}

// Spelled out here, so that the published types do not reach into the screen's.
type Slip = 'empty' | 'no-letter' | 'accent' | 'other-script' | 'repeat';

/** All but `hit` and `miss` are free, and change nothing. */
export type HangmanOutcome = 'hit' | 'miss' | Slip | 'wrong-length' | 'turns-nothing' | 'game-over';

/** What a player may see of a `Hangman`, as plain data. */
export interface HangmanGameState {
  readonly status: HangmanStatus;
  /** `_` stands for a letter that was not found. */
  readonly board: string;
  /** The letters guessed, in order and in lower case. */
  readonly tried: readonly string[];
  /** The letters and the words that were wrong. */
  readonly missed: readonly string[];
  readonly mistakes: number;
  readonly lives: number;
  readonly hints: number;
  readonly clue: string;
  readonly category: string;
  /** Null until the game is over. */
  readonly answer: string | null;
}

/** Each move is the text of a guess, or null for a hint. */
type SavedHangman = [options: HangmanOptions, moves: (string | null)[]];

/** One word of hangman, which reads guesses as the game does and charges nothing for a slip. */
export class Hangman {
  readonly #saved: SavedHangman;
  #state: HangmanState;

  constructor(options: HangmanOptions) {
    const { lang = 'en', accents } = checkedLetterOptions(options);
    const { clue = '', category = '', mistakes = DEFAULT_LIMIT } = options;
    checkText('clue', clue);
    checkText('category', category);
    checkWholeNumber('mistakes', mistakes);
    const answer = checkedAnswer('answer', options.answer);
    const entry = { answer, clue: tidyText(clue), category: tidyCategory(category) };
    this.#state = hangman.start({ lang, accents, entries: [entry], limit: mistakes, keyboard: [] });
    this.#saved = [{ ...entry, lang, accents, mistakes }, []];
  }

  /** Takes back what `save()` gave. */
  static restore(text: string): Hangman {
    return restored('Hangman', text, ([options, moves]: SavedHangman) => {
      const game = new Hangman(options);
      for (const move of moves) {
        if (move === null) game.hint();
        else game.guess(move);
      }
      return game;
    });
  }

  get state(): HangmanGameState {
    const { status, tiles, turns, mistakes, lives, hintsUsed, category, answer } = view(this.#state);
    return {
      status,
      board: boardText(tiles),
      tried: turns.filter(({ type }) => type === 'letter').map(({ text }) => text),
      missed: turns.filter(({ outcome }) => outcome === 'miss').map(({ text }) => text),
      mistakes,
      lives,
      hints: hintsUsed,
      clue: this.#saved[0].clue ?? '',
      category,
      answer,
    };
  }

  /** Takes a letter or the whole answer, as it was typed. */
  guess(text: string): { outcome: HangmanOutcome; state: HangmanGameState } {
    checkText('A guess', text);
    return { outcome: this.#play(tidyText(text)), state: this.state };
  }

  /** Names a letter that is in the word, another each time, without guessing it. Null once the game is over. */
  hint(): string | null {
    if (view(this.#state).status !== 'playing') return null;
    const likeliest = [...letterShares(lettersFor(this.#state.setup)).keys()];
    const hint = nextHint(this.#state, usefulLetters(this.#state, likeliest));
    this.#state = afterHint(this.#state, hint);
    if (!hint?.isReminder) this.#saved[1].push(null);
    return hint?.letter ?? null;
  }

  /** The game as a text that does not show the answer. */
  save(): string {
    return savedText('Hangman', this.#saved);
  }

  #play(text: string): HangmanOutcome {
    const before = view(this.#state);
    if (before.status !== 'playing') return 'game-over';
    const typed = readGuess(text, before);
    if (typed.slip) return typed.slip;
    if (typed.warning) return typed.warning.type === 'repeat' ? 'repeat' : 'wrong-length';
    const next = afterGuess(this.#state, typed.guess);
    if (next === this.#state) return 'turns-nothing';
    this.#state = next;
    this.#saved[1].push(text);
    return view(next).mistakes > before.mistakes ? 'miss' : 'hit';
  }
}
