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
import type { SeriesTypes } from './rules/series.ts';
import {
  NEW_WORD,
  presentWord,
  type WordExtras,
  type WordPresentation,
  type WordUi,
  wordInput,
} from './word-presenter.ts';

type AnySeries = SeriesTypes<unknown, unknown, unknown>;

export interface SeriesUi {
  readonly word: WordUi;
  readonly isSummedUp?: boolean;
}

/** The page after the last word. */
export interface SeriesSummary {
  readonly title: string;
  readonly verdicts: readonly Note[];
  readonly words: readonly {
    readonly answer: string;
    readonly mark: 'star' | 'tick' | 'cross';
    readonly detail: string;
  }[];
  readonly actions: readonly PlayerAction[];
}

export interface SeriesPresentation<View> extends WordPresentation {
  readonly view: View;
  /** For a narrow screen. */
  readonly shortTitle: string;
  readonly summary: SeriesSummary | undefined;
}

export interface SeriesParts<Types extends GameTypes, History> {
  word(situation: Situation<Types, History, Catalogue>): WordExtras & { readonly shortTitle: string };
  summary(situation: Situation<Types, History, Catalogue>): SeriesSummary;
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
      const { ui: word, move } = wordInput(ui.word, situation.view.word, situation, intent);
      return { ui: { ...ui, word }, move };
    },
    present(ui, situation) {
      const { view, text, isOver } = situation;
      const { word, number } = view;
      const extras = parts.word(situation);
      const summary = ui.isSummedUp ? parts.summary(situation) : undefined;
      const next = { id: 'next', key: 'enter', label: isOver ? text.climb.summary : text.quiz.nextWord };
      const actions = offered(
        ...(summary?.actions ?? [word.status !== 'playing' && next, ...extras.actions]),
        menuAction(text),
      );
      const withCategory = (title: string): string => [title, word.category].filter(Boolean).join(' · ');
      const shown = presentWord(ui.word, word, situation, {
        ...extras,
        title: withCategory(extras.title),
        actions,
        number,
      });
      return { ...shown, view, summary, shortTitle: withCategory(extras.shortTitle) };
    },
  };
}
