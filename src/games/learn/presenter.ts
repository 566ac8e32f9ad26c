import type { MatchClient } from '../../core/client.ts';
import type { Listener, Narrator } from '../../core/narrator.ts';
import { menuAction } from '../../core/presenter.ts';
import type { Player } from '../../player/player.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { seriesNarrator, seriesPresenter } from '../hangman/series-presenter.ts';
import { MASTERIES, type Progress, progressIn } from './progress.ts';
import type { LessonTypes } from './rules.ts';

type LessonView = LessonTypes['view'];

/** Gives how the lesson's list stands now. */
export function lessonProgress(match: MatchClient<'learn'>, { supply }: Player): () => Progress {
  const { title, request } = match.snapshot().view;
  return () => progressIn(supply, title === undefined ? undefined : supply.own.words, request);
}

/** How much is known, and when to come back. */
export function describeProgress({ known, words, due, days }: Progress, { learn }: Catalogue): string[] {
  const next = due > 0 ? [learn.stillDue(due)] : days === undefined ? [] : [learn.comeBack(days)];
  return [learn.known(known, words), ...next];
}

function hasMore(progress: Progress, { request }: LessonView): boolean {
  return progress.due > 0 || (progress.new > 0 && request.count !== 0);
}

/** Each word of the lesson, and whether its last try passed. */
function wordsOf({ outcomes }: LessonView): { answer: string; isLearned: boolean }[] {
  const last = new Map(outcomes.map((one) => [one.word.key, one]));
  return [...last.values()].map(({ word, grade }) => ({ answer: word.entry.answer, isLearned: grade !== 'failed' }));
}

function titleOf({ title }: LessonView, { modes }: Catalogue): string {
  return [modes.learn.label, title].filter(Boolean).join(' · ');
}

export const lessonPresenter = seriesPresenter<LessonTypes, () => Progress>({
  word({ view, text }) {
    const lines = view.comesAgain ? [text.learn.comesAgain] : [];
    const kindLoss = view.word.status === 'lost' && {
      headline: text.kids.headlines.lost,
      verdict: text.kids.lost,
      isKind: true,
    };
    return {
      title: titleOf(view, text),
      shortTitle: text.modes.learn.label,
      labels: [view.left > 0 && text.learn.left(view.left)],
      actions: [],
      ending: { lines, ...kindLoss },
    };
  },
  summary({ view, text, history }) {
    const progress = history?.();
    const lines = progress ? describeProgress(progress, text) : [];
    return {
      title: titleOf(view, text),
      verdicts: lines.map((line, i) => ({ text: line, tone: i === 0 ? 'strong' : 'plain' })),
      words: wordsOf(view).map(({ answer, isLearned }) => ({ answer, mark: isLearned ? 'tick' : 'cross', detail: '' })),
      actions: [
        progress && hasMore(progress, view)
          ? { id: 'again', key: 'enter', label: text.learn.more }
          : { ...menuAction(text), key: 'enter' },
        { id: 'leave', key: 'q', label: text.keys.leave },
      ],
    };
  },
});

export function lessonNarrator(match: MatchClient<'learn'>, listener: Listener): Narrator<LessonTypes> {
  const { text, player } = listener;
  const say = text.learn;
  const view = (): LessonView => match.snapshot().view;
  const progress = lessonProgress(match, player);
  const series = seriesNarrator(match, listener, {
    before: () => [`${text.modes.learn.label}: ${say.left(view().left)}.`],
    after: () => [view().comesAgain && say.comesAgain],
  });
  const answers = (isLearned: boolean): string =>
    wordsOf(view())
      .flatMap((word) => (word.isLearned === isLearned ? word.answer : []))
      .join(', ');
  return {
    ...series,
    commands: { ...series.commands, scores: () => [say.known(progress().known, progress().words)] },
    ending: () => [
      answers(true) && say.learned(answers(true)),
      answers(false) && text.quiz.missedWords(answers(false)),
      ...describeProgress(progress(), text),
      `${MASTERIES.map((stage) => say.stages[stage](progress()[stage])).join(', ')}.`,
    ],
    afterwards: () =>
      hasMore(progress(), view())
        ? { question: say.moreOrLeave }
        : { question: text.quiz.menuOrLeave, opensMenu: true },
  };
}
