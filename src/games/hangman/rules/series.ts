import type { Game, GameTypes, Viewer } from '../../../core/game.ts';
import { hangman } from './game.ts';
import type { HangmanEvent, HangmanMove, HangmanState, HangmanTypes, HangmanView } from './types.ts';

/** A finished word stays on the board until the player asks for the next. */
export type SeriesMove = HangmanMove | { readonly type: 'next' };

export interface SeriesState<Setup, Outcome> {
  readonly setup: Setup;
  readonly word: HangmanState;
  /** The place of the word on the board, counted from 0. */
  readonly place: number;
  /** How each word ended, the one on the board too once it has. */
  readonly outcomes: readonly Outcome[];
}

export interface SeriesView<Outcome> {
  readonly word: HangmanView;
  /** The place of the word on the board, counted from 1. */
  readonly number: number;
  readonly outcomes: readonly Outcome[];
  readonly isOver: boolean;
}

export interface SeriesTypes<Setup, Outcome, View> extends GameTypes {
  readonly setup: Setup;
  readonly state: SeriesState<Setup, Outcome>;
  readonly move: SeriesMove;
  readonly view: SeriesView<Outcome> & View;
  readonly event: HangmanEvent | { readonly type: 'next' };
  readonly refusal: HangmanTypes['refusal'] | 'word-over' | 'word-not-over';
}

export interface SeriesRules<Setup, Outcome, View> {
  /** The word that follows those played. */
  startWord(setup: Setup, outcomes: readonly Outcome[]): HangmanState;
  outcome(ending: HangmanView, state: SeriesState<Setup, Outcome>): Outcome;
  isOver(state: SeriesState<Setup, Outcome>): boolean;
  view(state: SeriesState<Setup, Outcome>, word: HangmanView): View;
}

/** A game of one hangman word after another, for one seat. */
export function series<Setup, Outcome, View>(
  rules: SeriesRules<Setup, Outcome, View>,
): Game<SeriesTypes<Setup, Outcome, View>> {
  return {
    start: (setup) => ({ setup, word: rules.startWord(setup, []), place: 0, outcomes: [] }),
    active: (state) => (rules.isOver(state) ? [] : [0]),
    deadline: () => undefined,

    view(state, viewer: Viewer) {
      const word = hangman.view(state.word, viewer);
      const { place, outcomes } = state;
      return { word, number: place + 1, outcomes, isOver: rules.isOver(state), ...rules.view(state, word) };
    },

    play(state, { seat, at, move }) {
      if (rules.isOver(state)) return { refusal: 'game-over' };
      if (seat !== 0) return { refusal: 'not-your-turn' };
      const { setup, place, outcomes } = state;
      const isWordOver = outcomes.length > place;
      if (move.type === 'next') {
        if (!isWordOver) return { refusal: 'word-not-over' };
        return { state: { ...state, word: rules.startWord(setup, outcomes), place: place + 1 }, events: [move] };
      }
      if (isWordOver) return { refusal: 'word-over' };
      const played = hangman.play(state.word, { seat, at, move });
      if (played.refusal) return played;
      const word = hangman.view(played.state, seat);
      const ended = word.status === 'playing' ? outcomes : [...outcomes, rules.outcome(word, state)];
      return { state: { ...state, word: played.state, outcomes: ended }, events: played.events };
    },
  };
}
