import type { Game } from '../game.ts';
import { lettersFor } from '../letters.ts';
import { openingTiles, tilesAfter } from './board.ts';
import { worstReply } from './reply.ts';
import { isRepeat } from './turns.ts';
import type { Guess, HangmanSetup, HangmanState, HangmanTypes, HangmanView, Turn } from './types.ts';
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
    if (move.type === 'hint') {
      const hintsUsed = state.hintsUsed + (state.hint ? 0 : 1);
      return { state: { ...state, hintsUsed, hint: move.hint ?? null }, events: [{ type: 'hint' }] };
    }
    const next = afterGuess(state, move);
    return { state: next, events: [{ type: 'guessed', turn: next.turns.at(-1) as Turn }] };
  },
};

function start(setup: HangmanSetup): HangmanState {
  const entries = setup.entries.map((entry) => ({ ...entry, answer: entry.answer.normalize('NFC') }));
  const tiles = openingTiles(entries[0]?.answer ?? '');
  return { setup, entries, tiles, turns: [], usedClue: false, hintsUsed: 0, hint: null };
}

/** The state after a guess. A game that is over does not change. */
export function afterGuess(state: HangmanState, guess: Guess): HangmanState {
  const before = view(state);
  if (before.status !== 'playing') return state;
  const letters = lettersFor(state.setup);
  const { type } = guess;
  const text = type === 'letter' ? letters.key(guess.text.normalize('NFC')) : guess.text.normalize('NFC');
  const { entries, tiles, found } = worstReply(state.entries, before, (answer) =>
    tilesAfter(state.tiles, answer, { type, text }, letters),
  );
  const outcome = found > 0 ? 'hit' : isRepeat(state.turns, guess, state.setup) ? 'repeat' : 'miss';
  return { ...state, entries, tiles, turns: [...state.turns, { type, text, outcome, found }], hint: null };
}

/** A finished game before its first guess and after each one. An evil host's last word fits every guess. */
export function viewsOf(ending: HangmanView): HangmanView[] {
  const { lang, accents, limit, keyboard, isEvil } = ending;
  let state = start({ lang, accents, limit, keyboard, isEvil, entries: [entryOf(ending)] });
  const views = [view(state)];
  for (const turn of ending.turns) {
    state = afterGuess(state, turn);
    views.push(view(state));
  }
  return views;
}
