import type { GameTypes } from '../../core/game.ts';
import {
  menuAction,
  type Note,
  offered,
  type PlayerAction,
  type Presenter,
  type Situation,
} from '../../core/presenter.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { verdict } from './narration.ts';
import { presentRecall, type RecallPresentation, type RecallUi, recallInput } from './recall-presenter.ts';
import { spellingOf } from './rules/recall.ts';
import { isWordOver, type SeriesTypes } from './rules/series.ts';
import type { HangmanView } from './rules/types.ts';
import {
  type Ending,
  NEW_WORD,
  presentWord,
  type WordExtras,
  type WordPresentation,
  wordInput,
} from './word-presenter.ts';

type AnySeries = SeriesTypes<unknown, unknown, unknown>;

export interface SeriesUi {
  readonly word: RecallUi;
  readonly isSummedUp?: boolean;
}

/** The page after the last word. */
export interface SeriesSummary {
  readonly title: string;
  readonly verdicts: readonly Note[];
  readonly words: readonly {
    readonly answer: string;
    readonly mark: 'star' | 'tick' | 'cross' | 'heart';
    readonly detail: string;
  }[];
  readonly actions: readonly PlayerAction[];
}

export interface SeriesPresentation<View> extends WordPresentation {
  readonly view: View;
  /** For a narrow screen. */
  readonly shortTitle: string;
  readonly summary: SeriesSummary | undefined;
  /** With it, there is no hangman board to draw. */
  readonly recall?: RecallPresentation['recall'];
}

export interface SeriesParts<Types extends GameTypes, History> {
  word(situation: Situation<Types, History, Catalogue>): WordExtras & { readonly shortTitle: string };
  summary(situation: Situation<Types, History, Catalogue>): SeriesSummary;
}

/** A child's loss is no failure, and a word with a wrong accent is not faultless. */
export function wordEnding(word: HangmanView, text: Catalogue): Pick<Ending, 'verdict'> & Partial<Ending> {
  const status = word.status === 'won' ? 'won' : 'lost';
  const isKind = word.isGentle === true;
  const usual = isKind
    ? { headline: text.kids.headlines[status], verdict: text.kids[status], isKind }
    : { verdict: verdict(word, text) };
  return spellingOf(word) === 'accents' ? { ...usual, verdict: text.recall.accents } : usual;
}

/** One word after another. Each stays on the board, finished, until Enter. */
export function seriesPresenter<Types extends Omit<AnySeries, 'state'> & GameTypes, History = never>(
  parts: SeriesParts<Types, History>,
): Presenter<Types, SeriesUi, SeriesPresentation<Types['view']>, History, Catalogue> {
  return {
    start: () => ({ word: NEW_WORD }),
    input(ui, situation, intent) {
      if (intent.type === 'action' && intent.id === 'next') {
        return situation.isOver
          ? { ui: { ...ui, isSummedUp: true } }
          : { ui: { word: NEW_WORD }, move: { type: 'next' } };
      }
      const { word: board, recall } = situation.view;
      const { ui: word, move } = recall
        ? recallInput(ui.word, board, recall, situation, intent)
        : wordInput(ui.word, board, situation, intent);
      return { ui: { ...ui, word }, move };
    },
    present(ui, situation) {
      const { view, text, isOver } = situation;
      const { word, recall, number } = view;
      const extras = parts.word(situation);
      const summary = ui.isSummedUp ? parts.summary(situation) : undefined;
      const next = { id: 'next', key: 'enter', label: isOver ? text.climb.summary : text.quiz.nextWord };
      const actions = offered(...(summary?.actions ?? [isWordOver(view) && next, ...extras.actions]), menuAction(text));
      const withCategory = (title: string): string => [title, word.category].filter(Boolean).join(' · ');
      const shown = presentWord(ui.word, word, situation, {
        ...extras,
        title: withCategory(extras.title),
        ending: { ...(word.status !== 'playing' && wordEnding(word, text)), ...extras.ending },
        actions,
        number,
      });
      const own = recall && !summary && presentRecall(ui.word, word, recall, situation, actions);
      return { ...shown, ...own, view, summary, shortTitle: withCategory(extras.shortTitle) };
    },
  };
}
