import type { Entry } from '../../../core/entry.ts';
import type { Game } from '../../../core/game.ts';
import { letterOptionsOf, lettersFor } from '../../../core/letters/letters.ts';
import { scriptsOf } from '../../../core/letters/scripts.ts';
import { countShown, isRepeat, openingTiles, tilesAfter } from './board.ts';
import { guessesIn, holdsCompound, isCompound } from './compounds.ts';
import { worstReply } from './reply.ts';
import type { Guess, HangmanSetup, HangmanState, HangmanTypes, HangmanView, Hint } from './types.ts';
import { entryOf, view } from './view.ts';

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

/** Only news is counted: neither a reminder nor the hint that is already on the board. */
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
