import { graphemes, isLetter } from './graphemes.ts';
import { type LetterOptions, lettersFor } from './letters.ts';
import { boardText, countHidden, type Tile } from './tiles.ts';

export interface HangmanSetup extends LetterOptions {
  /** One answer, or for an evil host several with the same opening board. */
  readonly answers: readonly string[];
  readonly limit: number;
}

export interface Guess {
  readonly type: 'letter' | 'word';
  readonly text: string;
}

export interface Turn extends Guess {
  /** For a letter, `text` is its key. */
  readonly outcome: 'hit' | 'miss' | 'repeat';
  /** How many tiles the guess turned. */
  readonly found: number;
}

export type HangmanStatus = 'playing' | 'won' | 'lost';

export interface HangmanState {
  readonly setup: HangmanSetup;
  /** The answers that fit every guess so far. */
  readonly answers: readonly string[];
  readonly tiles: readonly Tile[];
  readonly turns: readonly Turn[];
}

export interface HangmanView {
  readonly status: HangmanStatus;
  /** What the player has found, even after a loss. */
  readonly tiles: readonly Tile[];
  readonly missing: number;
  readonly mistakes: number;
  readonly limit: number;
  readonly turns: readonly Turn[];
  /** Known only once the game is over. */
  readonly answer: string | null;
}

export function openingTiles(answer: string): Tile[] {
  return graphemes(answer).map((grapheme) => (isLetter(grapheme) ? null : grapheme));
}

export function start(setup: HangmanSetup): HangmanState {
  const answers = setup.answers.map((answer) => answer.normalize('NFC'));
  return { setup, answers, tiles: openingTiles(answers[0] ?? ''), turns: [] };
}

export function view({ setup, answers, tiles, turns }: HangmanState): HangmanView {
  const missing = countHidden(tiles);
  const mistakes = turns.filter((turn) => turn.outcome !== 'hit').length;
  const status = missing === 0 ? 'won' : mistakes > setup.limit ? 'lost' : 'playing';
  const answer = status === 'playing' ? null : (answers[0] ?? null);
  return { status, tiles, missing, mistakes, limit: setup.limit, turns, answer };
}

/** The state after a guess. A game that is over does not change. */
export function play(state: HangmanState, guess: Guess): HangmanState {
  const before = view(state);
  if (before.status !== 'playing') return state;
  const letters = lettersFor(state.setup);
  const text = guess.type === 'letter' ? letters.key(guess.text.normalize('NFC')) : guess.text.normalize('NFC');

  const reply = worstReply(state.answers, before, (answer) => {
    if (guess.type === 'word') return letters.spells(text, answer) ? graphemes(answer) : state.tiles;
    return graphemes(answer).map((grapheme, i) => state.tiles[i] ?? (letters.key(grapheme) === text ? grapheme : null));
  });
  const outcome = reply.found > 0 ? 'hit' : isRepeat(state.turns, guess, state.setup) ? 'repeat' : 'miss';
  const turn: Turn = { type: guess.type, text, outcome, found: reply.found };
  return { setup: state.setup, answers: reply.answers, tiles: reply.tiles, turns: [...state.turns, turn] };
}

export function isRepeat(turns: readonly Turn[], guess: Guess, options: LetterOptions): boolean {
  const letters = lettersFor(options);
  return turns.some(
    ({ type, text }) =>
      type === guess.type && (type === 'letter' ? text === letters.key(guess.text) : letters.spells(guess.text, text)),
  );
}

/** Whether the next mistake loses. */
export function isLastChance({ status, mistakes, limit }: HangmanView): boolean {
  return status === 'playing' && mistakes === limit;
}

/** The distinct letters, or words, that were guessed and are not the answer's. */
export function missed(turns: readonly Turn[], type: Guess['type']): string[] {
  return turns.filter((turn) => turn.type === type && turn.outcome === 'miss').map((turn) => turn.text);
}

interface Reply {
  readonly tiles: readonly Tile[];
  readonly found: number;
  readonly answers: string[];
}

/**
 * Groups the answers by the board that each would show, and keeps the group that is worst for the player: a miss
 * that ends the game, else the largest group that does not hand over the win, else the one that shows least.
 * An honest host has one answer, and so one group.
 */
function worstReply(
  answers: readonly string[],
  before: HangmanView,
  boardFor: (answer: string) => readonly Tile[],
): Reply {
  const replies = new Map<string, Reply>();
  for (const answer of answers) {
    const tiles = boardFor(answer);
    const board = boardText(tiles);
    const reply = replies.get(board) ?? { tiles, found: before.missing - countHidden(tiles), answers: [] };
    reply.answers.push(answer);
    replies.set(board, reply);
  }
  const harm = ({ found, answers: group }: Reply): number => {
    if (found === 0 && before.mistakes === before.limit) return answers.length + 1;
    return found === before.missing ? 0 : group.length;
  };
  return [...replies.values()].sort((a, b) => harm(b) - harm(a) || a.found - b.found)[0] as Reply;
}
