import type { MatchClient } from '../../core/client.ts';
import type { Lines, Listener, Narrator } from '../../core/narrator.ts';
import { endingActions, menuAction, type Presenter, type Situation, type Wait } from '../../core/presenter.ts';
import type { Player } from '../../player/player.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { wrapped } from '../../text/layout.ts';
import { reviewReport } from '../../text/reports/review.ts';
import { resultsOf, type Tally, tally } from '../module.ts';
import { type DailyHistory, dailyEnding, dailyExtras, dailyHistory, describePar } from './daily.ts';
import { reviewOf } from './help.ts';
import { boardTitle, modeLabel, verdict, wordNarrator } from './narration.ts';
import type { HangmanTypes, HangmanView } from './rules/types.ts';
import {
  NEW_WORD,
  presentWord,
  type WordExtras,
  type WordPresentation,
  type WordUi,
  wordInput,
} from './word-presenter.ts';

/** What a player's earlier games add to a game of hangman. */
export interface HangmanHistory {
  /** This run's words. */
  tally(): Tally;
  readonly daily?: DailyHistory | undefined;
}

interface HangmanUi extends WordUi {
  /** After a day's word: the wait until the time to the next word changes. */
  readonly minute?: Wait;
}

export interface HangmanPresentation extends WordPresentation {
  /** The title without the category, which a narrow screen shows elsewhere. */
  readonly mode: string;
}

type HangmanSituation = Situation<HangmanTypes, HangmanHistory, Catalogue>;

const MINUTE_MS = 60_000;
const REVIEW_WIDTH = 79;

export const hangmanPresenter: Presenter<HangmanTypes, HangmanUi, HangmanPresentation, HangmanHistory, Catalogue> = {
  start: (situation) => withMinute(NEW_WORD, situation),
  update: withMinute,
  wait: ({ minute }) => minute,
  afterWait: withMinute,
  input: (ui, situation, intent) => wordInput(ui, situation.view, situation, intent),
  present(ui, situation) {
    const { view, about, text, history } = situation;
    const mode = modeLabel(view, about, text);
    const usual = usualExtras(mode, situation);
    const own = view.isGentle ? kidsExtras(situation) : history?.daily && dailyExtras(history.daily, usual, view, text);
    return { ...presentWord(ui, view, situation, { ...usual, ...own }), mode };
  },
};

function withMinute(ui: HangmanUi, { isOver, history }: HangmanSituation): HangmanUi {
  return isOver && history?.daily ? { ...ui, minute: { ms: MINUTE_MS - (Date.now() % MINUTE_MS) } } : ui;
}

function usualExtras(mode: string, situation: HangmanSituation): WordExtras {
  const { view, about, text, history, isOver } = situation;
  const { hangman: say, keys } = text;
  const { won = 0, played = 0 } = history?.tally() ?? {};
  return {
    title: boardTitle(mode, view.category, text),
    labels: [
      view.hintsUsed > 0 && say.tags.helped,
      played > 0 && say.tally(won, played),
      about.level && text.levels[about.level],
    ],
    actions: isOver
      ? endingActions(situation).toSpliced(1, 0, { id: 'review', key: 'r', label: keys.review })
      : [{ id: 'menu', key: 'esc', label: say.more, short: say.moreShort }],
  };
}

/** Only Enter goes on from an ending, so that a child who keeps pressing letters does not leave by accident. */
function kidsExtras({ view: { status, category }, text, history }: HangmanSituation): Partial<WordExtras> {
  const say = text.kids;
  const found = history?.tally().won ?? 0;
  const header = { title: boardTitle('', category, text), labels: [found > 0 && say.found(found)] };
  if (status === 'playing') return header;
  const lines = status === 'lost' ? [say.encouragement] : [];
  return {
    ...header,
    ending: { headline: say.headlines[status], verdict: say[status], lines, isKind: true },
    actions: [{ id: 'again', key: 'enter', label: say.nextWord }, menuAction(text)],
  };
}

export function hangmanHistory(match: MatchClient<'hangman'>, player: Player): HangmanHistory {
  return {
    tally: () => tally(resultsOf('hangman', player.saves.finishedNow)),
    daily: match.about.day ? dailyHistory(match, player) : undefined,
  };
}

export function hangmanNarrator(match: MatchClient<'hangman'>, listener: Listener): Narrator<HangmanTypes> {
  const { text, player, manner } = listener;
  const { hangman: say, lineMode, kids } = text;
  const { about } = match;
  const view = (): HangmanView => match.snapshot().view;
  const word = wordNarrator(view, listener);
  const { daily, ...history } = hangmanHistory(match, player);

  async function review(): Promise<Lines> {
    const report = reviewReport(await reviewOf(player, view(), about), view(), text, { width: REVIEW_WIDTH, manner });
    return manner === 'spoken' ? report : report.flatMap((line) => wrapped(line, REVIEW_WIDTH));
  }

  function scores(): Lines {
    const { won, played } = history.tally();
    return [played === 0 ? lineMode.noneYet : lineMode.soFar(won, played)];
  }

  return {
    ...word,
    welcome: view().status === 'playing' && say.welcome,
    commands: { ...word.commands, scores },
    opening() {
      const { isEvil, category, clue, status } = view();
      return [
        isEvil ? say.evilNotice : modeLabel(view(), about, text),
        category && say.category(category),
        daily?.isEarly && text.daily.early,
        daily && describePar(daily, text),
        about.level && `${lineMode.level}: ${text.levels[about.level]}.`,
        status === 'playing' && clue && say.clue(clue),
        ...word.status(),
      ];
    },
    change: (before) =>
      word.change(before, [before.isGentle && kids.garden(view().turns.reduce((sum, turn) => sum + turn.found, 0))]),
    ending() {
      const { isGentle, status, clue, hintsUsed } = view();
      const answer = say.answer(view().answer ?? '');
      if (isGentle)
        return status === 'won' ? [`${kids.won} ${answer}`] : [`${kids.lost} ${answer}`, kids.encouragement];
      return [
        `${verdict(view(), text)} ${answer}`,
        clue && say.clue(clue),
        hintsUsed > 0 && say.wasHelped,
        ...(daily ? dailyEnding(view(), daily, listener) : []),
      ];
    },
    afterwards: () => ({ question: daily ? text.daily.againOrReview : lineMode.againOrReview, review }),
  };
}
