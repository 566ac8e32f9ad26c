import type { Game, GameTypes, Viewer } from '../../../core/game.ts';
import { hangman } from './game.ts';
import { type RecallState, type RecallView, recallStage, recallView } from './recall.ts';
import type { HangmanEvent, HangmanMove, HangmanState, HangmanTypes, HangmanView } from './types.ts';

/** A finished word stays on the board until the player asks for the next. */
export type SeriesMove = HangmanMove | { readonly type: 'next' };

interface SeriesState<Setup, Outcome> {
  readonly setup: Setup;
  readonly word: HangmanState;
  /** Only for a word that is asked by recall. */
  readonly recall?: RecallState | undefined;
  /** The place of the word on the board, counted from 0. */
  readonly place: number;
  /** How each word ended, the one on the board too once it has. */
  readonly outcomes: readonly Outcome[];
}

export interface SeriesView<Outcome> {
  readonly word: HangmanView;
  readonly recall?: RecallView | undefined;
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
  readonly refusal: HangmanTypes['refusal'] | 'word-over' | 'word-not-over' | 'whole-word-only';
}

interface SeriesRules<Setup, Outcome, View> {
  /** The word that follows those played. */
  startWord(setup: Setup, outcomes: readonly Outcome[]): HangmanState;
  isRecall?(setup: Setup, outcomes: readonly Outcome[]): boolean;
  outcome(ending: HangmanView, state: SeriesState<Setup, Outcome>): Outcome;
  isOver(state: SeriesState<Setup, Outcome>): boolean;
  view(state: SeriesState<Setup, Outcome>, word: HangmanView): View;
}

/** A game of one word after another, as hangman or by recall, for one seat. */
export function series<Setup, Outcome, View>(
  rules: SeriesRules<Setup, Outcome, View>,
): Game<SeriesTypes<Setup, Outcome, View>> {
  type State = SeriesState<Setup, Outcome>;
  const awaitsCopy = ({ word, recall }: State): boolean =>
    recall !== undefined && recallStage(word, recall) === 'again';
  const isOver = (state: State): boolean => rules.isOver(state) && !awaitsCopy(state);

  function nextWord(setup: Setup, outcomes: readonly Outcome[]): State {
    const state = { setup, word: rules.startWord(setup, outcomes), place: outcomes.length, outcomes };
    if (!rules.isRecall?.(setup, outcomes)) return state;
    return { ...state, word: { ...state.word, setup: { ...state.word.setup, limit: 0 } }, recall: {} };
  }

  return {
    start: (setup) => nextWord(setup, []),
    active: (state) => (isOver(state) ? [] : [0]),
    deadline: () => undefined,

    view(state, viewer: Viewer) {
      const word = hangman.view(state.word, viewer);
      const { place, outcomes } = state;
      const recall = state.recall && { recall: recallView(state.word, state.recall) };
      return { word, ...recall, number: place + 1, outcomes, isOver: isOver(state), ...rules.view(state, word) };
    },

    play(state, { seat, at, move }) {
      if (isOver(state)) return { refusal: 'game-over' };
      if (seat !== 0) return { refusal: 'not-your-turn' };
      const { setup, place, outcomes } = state;
      const isWordOver = outcomes.length > place && !awaitsCopy(state);
      if (move.type === 'next') {
        if (!isWordOver) return { refusal: 'word-not-over' };
        return { state: nextWord(setup, outcomes), events: [move] };
      }
      if (isWordOver) return { refusal: 'word-over' };
      if (state.recall && move.type !== 'word') return { refusal: 'whole-word-only' };
      if (awaitsCopy(state) && move.type === 'word')
        return { state: { ...state, recall: { copy: move.text.normalize('NFC') } }, events: [] };
      const played = hangman.play(state.word, { seat, at, move });
      if (played.refusal) return played;
      const word = hangman.view(played.state, seat);
      const ended = word.status === 'playing' ? outcomes : [...outcomes, rules.outcome(word, state)];
      return { state: { ...state, word: played.state, outcomes: ended }, events: played.events };
    },
  };
}

export function isWordOver({ word, recall }: SeriesView<unknown>): boolean {
  return recall ? recall.stage === 'done' : word.status !== 'playing';
}
