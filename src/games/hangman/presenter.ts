import type { MatchClient } from '../../core/client.ts';
import type { Lines, Listener, Narrator } from '../../core/narrator.ts';
import {
  endingActions,
  menuAction,
  type Note,
  offered,
  type Presenter,
  type Situation,
  type Wait,
} from '../../core/presenter.ts';
import type { Player } from '../../player/player.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { wrapped } from '../../text/layout.ts';
import { calendarReport } from '../../text/reports/calendar.ts';
import { reviewReport } from '../../text/reports/review.ts';
import { resultsOf, type Tally, tally } from '../module.ts';
import {
  againstPar,
  type DailyFacts,
  type DailyRecord,
  dailyFacts,
  dailyRecordOf,
  describePar,
  nextWord,
  shareText,
} from './daily.ts';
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
  /** For a day's word. The record is read from disk, so it is asked for only when the game is over. */
  readonly daily?: (DailyFacts & { record(): DailyRecord }) | undefined;
}

export interface HangmanUi {
  readonly word: WordUi;
  /** After a day's word: the record, and the wait until the time to the next word changes. */
  readonly record?: DailyRecord | undefined;
  readonly minute?: Wait;
}

export interface HangmanPresentation extends WordPresentation {
  /** The title without the category, which a narrow screen shows elsewhere. */
  readonly mode: string;
}

type HangmanSituation = Situation<HangmanTypes, HangmanHistory, Catalogue>;

const MINUTE_MS = 60_000;

export const hangmanPresenter: Presenter<HangmanTypes, HangmanUi, HangmanPresentation, HangmanHistory, Catalogue> = {
  start: (situation) => withRecord({ word: NEW_WORD }, situation),
  update: withRecord,
  wait: ({ minute }) => minute,
  afterWait: withRecord,
  input(ui, situation, intent) {
    const { ui: word, move } = wordInput(ui.word, situation.view, situation, intent);
    return { ui: { ...ui, word }, move };
  },
  present(ui, situation) {
    const { view, about, text, history } = situation;
    const mode = modeLabel(view, about, text);
    const usual = usualExtras(mode, situation);
    const own = view.isGentle
      ? kidsExtras(situation)
      : history?.daily && dailyExtras(ui, history.daily, usual, situation);
    return { ...presentWord(ui.word, view, situation, { ...usual, ...own }), mode };
  },
};

function withRecord(ui: HangmanUi, { isOver, history }: HangmanSituation): HangmanUi {
  if (!isOver || !history?.daily) return ui;
  return { ...ui, record: ui.record ?? history.daily.record(), minute: { ms: MINUTE_MS - (Date.now() % MINUTE_MS) } };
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

function dailyExtras(
  { record }: HangmanUi,
  facts: DailyFacts,
  usual: WordExtras,
  { view, text }: HangmanSituation,
): Partial<WordExtras> {
  const { daily: say, keys } = text;
  const { par, isEarly, day } = facts;
  const labels = [
    isEarly && say.earlyTag,
    par !== undefined && say.par(par),
    view.hintsUsed > 0 && text.hangman.tags.helped,
  ];
  const early: Note = { text: say.early, tone: 'warning' };
  if (!record) {
    const isUntouched = view.turns.length === 0 && !view.usedClue && !view.hint;
    const aboutPar =
      par !== undefined &&
      offered<Note>({ text: say.helpCounts, tone: 'quiet' }, { text: describePar(par, text), tone: 'quiet' });
    return { labels, notes: (isUntouched && (isEarly ? [early] : aboutPar)) || [] };
  }
  const score = againstPar(view, facts, text);
  return {
    labels,
    notes: [
      isEarly
        ? early
        : { text: `${say.streak(record.streakOn(day))}\n${nextWord(record, new Date(), text)}`, tone: 'plain' },
    ],
    // The counter has the mistakes, so the par takes their place.
    ending: score ? { verdict: `${say.won} ${score}` } : undefined,
    actions: [
      { id: 'again', key: 'enter', label: say.again, short: say.againShort },
      { id: 'copy', key: 'c', label: keys.copy },
      { id: 'calendar', key: 'd', label: text.calendar.key },
      ...usual.actions.slice(1),
    ],
  };
}

const REVIEW_WIDTH = 79;

export function hangmanHistory(match: MatchClient<'hangman'>, player: Player): HangmanHistory {
  return {
    tally: () => tally(resultsOf('hangman', player.saves.finishedNow)),
    daily: match.about.day
      ? { ...dailyFacts(match, player.platform.packs), record: () => dailyRecordOf(player) }
      : undefined,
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
        daily?.par !== undefined && describePar(daily.par, text),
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
        ...(daily ? dailyEnding(view(), daily, daily.record(), listener) : []),
      ];
    },
    afterwards: () => ({ question: daily ? text.daily.againOrReview : lineMode.againOrReview, review }),
  };
}

/** The result to share comes last, where it is easiest to copy. */
function dailyEnding(
  view: HangmanView,
  facts: DailyFacts,
  record: DailyRecord,
  { text, manner, ownCommand, isLive }: Listener,
): Lines {
  return [
    againstPar(view, facts, text),
    ...(isLive ? [...calendarReport(record, facts.day, text, manner), ownCommand(text.calendar.toPlayMissed)] : []),
    nextWord(record, new Date(), text, manner),
    facts.isEarly ? text.daily.early : text.daily.streak(record.streakOn(facts.day)),
    text.daily.share,
    shareText(view, facts, text, manner),
  ];
}
