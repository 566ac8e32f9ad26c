import type { Entry, Game } from '../../../core/game.ts';
import { type Letters, letterOptionsOf, lettersFor } from '../../../core/letters/letters.ts';
import { scriptsOf } from '../../../core/letters/scripts.ts';
import { boardText, countHidden, type Tile } from '../../../core/letters/tiles.ts';
import { countShown, entryOf, isRepeat, openingTiles, tilesAfter, view } from './board.ts';
import type { Guess, HangmanSetup, HangmanState, HangmanTypes, HangmanView, Hint } from './types.ts';

/** One word, for one seat. */
export const hangman: Game<HangmanTypes> = {
  start,
  view,
  active: (state) => (view(state).status === 'playing' ? [0] : []),
  deadline: () => undefined,

  play(state, { seat, move }) {
    const { status, moves } = view(state);
    if (status !== 'playing') return { refusal: 'game-over' };
    if (seat !== 0) return { refusal: 'not-your-turn' };
    if (move.type === 'clue') {
      if (!moves.includes('clue')) return { refusal: 'no-clue' };
      return { state: { ...state, usedClue: true }, events: [{ type: 'clue' }] };
    }
    if (move.type === 'hint') return { state: afterHint(state, move.hint), events: [{ type: 'hint' }] };
    const next = afterGuess(state, move);
    if (next === state) return { refusal: 'turns-nothing' };
    return { state: next, events: next.turns.slice(state.turns.length).map((turn) => ({ type: 'guessed', turn })) };
  },
};

function start(setup: HangmanSetup): HangmanState {
  const entries = setup.entries.map((entry) => ({ ...entry, answer: entry.answer.normalize('NFC') }));
  const tiles = openingTiles(entries[0]?.answer ?? '', lettersFor(setup));
  const scripts =
    setup.scripts ?? scriptsOf([...setup.keyboard.flat(), ...entries.map(({ answer }) => answer)].join(''));
  const usedClue = Boolean(setup.isGentle && entries[0]?.clue);
  return { setup, entries, scripts, tiles, turns: [], usedClue, hintsUsed: 0, hint: null, hinted: [] };
}

/** A reminder is not counted, nor is the hint that is already on the board. */
export function afterHint(state: HangmanState, hint: Hint | undefined): HangmanState {
  const isFree = hint && (hint.isReminder || hint.letter === state.hint?.letter);
  const hinted = hint && !isFree ? [...state.hinted, hint.letter] : state.hinted;
  return { ...state, hintsUsed: state.hintsUsed + (isFree ? 0 : 1), hint: hint ?? null, hinted };
}

/** The state after a guess. A game that is over does not change, nor does one in which the guess comes to nothing. */
export function afterGuess(state: HangmanState, guess: Guess): HangmanState {
  return isCompound(guess, lettersFor(state.setup))
    ? guessesIn(guess, state).reduce(afterTurn, state)
    : afterTurn(state, guess);
}

function afterTurn(state: HangmanState, guess: Guess): HangmanState {
  const before = view(state);
  const isRepeated = isRepeat(state.turns, guess, state.setup);
  if (before.status !== 'playing' || (isRepeated && before.isGentle)) return state;
  const letters = lettersFor(state.setup);
  const { type } = guess;
  const text = type === 'letter' ? letters.key(guess.text.normalize('NFC')) : guess.text.normalize('NFC');
  // An evil host that denies a syllable gives up the words that hold it.
  const isPossible = ({ answer }: Entry): boolean => !holdsCompound(answer, text, letters);
  const possible = isCompound(guess, letters) ? state.entries.filter(isPossible) : state.entries;
  const { entries, tiles, ...reply } = worstReply(possible, before, ({ answer, alternatives }) =>
    tilesAfter(state.tiles, answer, { type, text }, letters, alternatives),
  );
  // A letter that is only in clusters which other letters have turned is in the word all the same.
  const found = type === 'letter' && !isRepeated ? countShown(tiles, text, letters) : reply.found;
  const outcome = found > 0 ? 'hit' : isRepeated ? 'repeat' : 'miss';
  const hinted = before.isEvil ? [] : state.hinted;
  return { ...state, entries, tiles, turns: [...state.turns, { type, text, outcome, found }], hint: null, hinted };
}

/** A finished game before its first guess and after each one. An evil host's last word fits every guess. */
export function viewsOf(ending: HangmanView): HangmanView[] {
  const { limit, keyboard, scripts, isEvil } = ending;
  let state = start({ ...letterOptionsOf(ending), limit, keyboard, scripts, isEvil, entries: [entryOf(ending)] });
  const views = [view(state)];
  for (const turn of ending.turns) {
    state = afterGuess(state, turn);
    views.push(view(state));
  }
  return views;
}

interface Reply {
  readonly tiles: readonly Tile[];
  readonly found: number;
  readonly entries: Entry[];
}

export type Standing = Pick<HangmanView, 'missing' | 'lives'>;

/**
 * Groups the entries by the board that each would show, and keeps the group that is worst for the player. An honest
 * host has one entry, and so one group.
 */
function worstReply(entries: readonly Entry[], before: Standing, boardFor: (entry: Entry) => readonly Tile[]): Reply {
  const replies = new Map<string, Reply>();
  for (const entry of entries) {
    const tiles = boardFor(entry);
    const board = boardText(tiles);
    const reply = replies.get(board) ?? { tiles, found: before.missing - countHidden(tiles), entries: [] };
    reply.entries.push(entry);
    replies.set(board, reply);
  }
  return worstOf([...replies.values()], before);
}

/** A miss that ends the game, else the largest group that does not hand over the win, else the one that shows least. */
export function worstOf<Group extends { readonly found: number; readonly entries: readonly unknown[] }>(
  groups: readonly Group[],
  before: Standing,
): Group {
  const harm = ({ found, entries }: Group): number => {
    if (found === 0 && before.lives === 1) return Number.MAX_SAFE_INTEGER;
    return found === before.missing ? 0 : entries.length;
  };
  return groups.toSorted((a, b) => harm(b) - harm(a) || a.found - b.found)[0] as Group;
}

/** A compound is typed as one letter and lies on several tiles: a digraph, a ligature or a Korean syllable. */
function isCompound({ type, text }: Guess, letters: Letters): boolean {
  return letters.isDigraph(text) || (type === 'letter' && letters.tiles(text).length > 1);
}

function holdsCompound(answer: string, compound: string, { tiles, key }: Letters): boolean {
  const keysOf = (text: string): string => tiles(text).map(key).join('');
  return keysOf(answer).includes(keysOf(compound));
}

/**
 * The guesses that a compound comes to: its letters that are still to guess, if the answer holds it. Otherwise a
 * digraph comes to none, since it is a letter to the player and has no tile, and a syllable is a miss.
 */
function guessesIn({ text }: Guess, { setup, entries, turns }: HangmanState): Guess[] {
  const letters = lettersFor(setup);
  const guessOf = (letter: string): Guess => ({ type: 'letter', text: letter });
  if (!entries.every(({ answer }) => holdsCompound(answer, text, letters))) {
    return letters.isDigraph(text) ? [] : [guessOf(text)];
  }
  const keys = new Set(letters.tiles(text).filter(letters.isLetter).map(letters.key));
  return [...keys].map(guessOf).filter((guess) => !isRepeat(turns, guess, setup));
}

/**
 * The word's hidden letters, the most useful first: the one that turns most tiles, and of equals the one that a player
 * is least likely to try. `likeliest` is the solver's order for the board.
 */
export function usefulLetters({ setup, entries, tiles }: HangmanState, likeliest: readonly string[]): Hint[] {
  const letters = lettersFor(setup);
  const hidden = letters.tiles((entries[0] as Entry).answer).filter((_, place) => tiles[place] === null);
  const turned = (key: string): number => hidden.filter((tile) => letters.keys(tile).includes(key)).length;
  const rarity = (key: string): number => (likeliest.includes(key) ? likeliest.indexOf(key) : likeliest.length);
  return [...new Set(hidden.flatMap(letters.keys))]
    .sort((a, b) => turned(b) - turned(a) || rarity(b) - rarity(a))
    .map((letter) => ({ letter }));
}

/** The best of some hints that has not been given, or else a reminder of the best. */
export function nextHint({ hinted }: HangmanState, hints: readonly Hint[]): Hint | undefined {
  return hints.find(({ letter }) => !hinted.includes(letter)) ?? (hints[0] && { ...hints[0], isReminder: true });
}
