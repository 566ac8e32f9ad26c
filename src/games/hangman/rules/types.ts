import type { Entry } from '../../../core/game.ts';
import type { LetterOptions } from '../../../core/letters/letters.ts';
import type { Script } from '../../../core/letters/scripts.ts';
import type { Direction, Tile } from '../../../core/letters/tiles.ts';

export const DEFAULT_LIMIT = 6;
export const MAX_LIMIT = 99;
/** An evil host weighs all its words at each guess, so they stay few enough for that to be instant. */
export const MAX_EVIL_WORDS = 2000;

export interface HangmanSetup extends LetterOptions {
  /** One entry, or for an evil host several with the same opening board. */
  readonly entries: readonly Entry[];
  readonly limit: number;
  /** Rows of letter keys. They follow from the list, never from the answer. */
  readonly keyboard: readonly (readonly string[])[];
  /** The list's scripts, which the keyboard may have no room for. */
  readonly scripts?: readonly Script[] | undefined;
  readonly isEvil?: boolean | undefined;
  /** For children: the clue is shown from the start, and a repeat is no guess at all. */
  readonly isGentle?: boolean | undefined;
}

/** What the words of one list have in common. */
export type BoardRules = LetterOptions & Pick<HangmanSetup, 'keyboard' | 'scripts'>;

export interface Guess {
  readonly type: 'letter' | 'word';
  readonly text: string;
}

/** A letter that is in the word. With counts it is only advice, which is all that an evil host allows. */
export interface Hint {
  readonly letter: string;
  /** How many words fit the board, and how many of those hold the letter. */
  readonly candidates?: number | undefined;
  readonly holding?: number | undefined;
  /** Whether an evil host will dodge the letter. */
  readonly isDodged?: boolean | undefined;
  /** It was given before and there is no other, so it is free. */
  readonly isReminder?: boolean | undefined;
}

/** A player asks for a hint with none in the move. The match fills it in, so that a replay needs no solver. */
export type HangmanMove =
  Guess | { readonly type: 'clue' } | { readonly type: 'hint'; readonly hint?: Hint | undefined };

export interface Turn extends Guess {
  /** For a letter, `text` is its key. */
  readonly outcome: 'hit' | 'miss' | 'repeat';
  /** How many tiles the guess turned, with any cluster that holds the letter and was shown already. */
  readonly found: number;
}

export type HangmanStatus = 'playing' | 'won' | 'lost';

export interface HangmanState {
  readonly setup: HangmanSetup;
  /** The entries that fit every guess so far. */
  readonly entries: readonly Entry[];
  readonly scripts: readonly Script[];
  readonly tiles: readonly Tile[];
  readonly turns: readonly Turn[];
  readonly usedClue: boolean;
  readonly hintsUsed: number;
  readonly hint: Hint | null;
  /** The letters that hints have named. Advice against an evil host lasts only until the next guess. */
  readonly hinted: readonly string[];
}

export interface HangmanView extends LetterOptions {
  readonly status: HangmanStatus;
  /** What the player has found, even after a loss. */
  readonly tiles: readonly Tile[];
  readonly missing: number;
  readonly mistakes: number;
  readonly limit: number;
  /** The mistakes that it takes to lose from here. */
  readonly lives: number;
  readonly turns: readonly Turn[];
  readonly keyboard: HangmanSetup['keyboard'];
  /** A letter of any other script is a slip. */
  readonly scripts: readonly Script[];
  readonly direction: Direction;
  readonly isEvil: boolean;
  readonly isGentle?: true;
  /** An evil host has a category only when all its words share one. */
  readonly category: string;
  /** Empty until it is asked for or the game is over. */
  readonly clue: string;
  readonly usedClue: boolean;
  readonly hintsUsed: number;
  /** The hint for the present board, if one was given. */
  readonly hint: Hint | null;
  /** Known only once the game is over. */
  readonly answer: string | null;
  /** Whether a word other than the board's may win. Which words do is known only once the game is over. */
  readonly hasAlternatives?: true;
  readonly alternatives?: readonly string[];
  /** What the viewer may do. */
  readonly moves: readonly HangmanMove['type'][];
}

export type HangmanEvent = { readonly type: 'guessed'; readonly turn: Turn } | { readonly type: 'clue' | 'hint' };

export interface HangmanTypes {
  readonly setup: HangmanSetup;
  readonly state: HangmanState;
  readonly move: HangmanMove;
  readonly view: HangmanView;
  readonly event: HangmanEvent;
  readonly refusal: 'no-clue' | 'no-hint' | 'turns-nothing';
}
