import type { MatchClient } from '../../core/client.ts';
import type { Listener, Narrator } from '../../core/narrator.ts';
import { menuAction } from '../../core/presenter.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { seriesNarrator, seriesPresenter } from '../hangman/series-presenter.ts';
import { type Mark, missedEntries, type QuizTypes, type QuizView } from './rules.ts';

const isFaultless = ({ mistakes, hintsUsed, spelling }: Mark): boolean =>
  mistakes + hintsUsed === 0 && spelling !== 'accents' && spelling !== 'marks';

export const quizPresenter = seriesPresenter<QuizTypes>({
  word({ view, text }) {
    const place = text.quiz.place(view.number, view.length);
    return {
      title: `${place} · ${quizTitle(view, text)}`,
      shortTitle: place,
      labels: [view.outcomes.length > 0 && `✓ ${countRight(view)}`, view.sheet.name],
      actions: [],
    };
  },
  summary({ view, text }) {
    const { quiz: say, keys } = text;
    const hasMissed = missedEntries(view).length > 0;
    const lost = view.word.isGentle ? 'heart' : 'cross';
    return {
      title: titleWithName(view, text),
      verdicts: [{ text: quizVerdict(view, text), tone: hasMissed ? 'strong' : 'good' }],
      words: view.outcomes.map((mark) => ({
        answer: mark.entry.answer,
        mark: mark.status === 'lost' ? lost : isFaultless(mark) ? 'star' : 'tick',
        detail: describeMark(mark, text),
      })),
      actions: [
        hasMissed
          ? { id: 'again', key: 'enter', label: say.playMissed, short: say.playMissedShort }
          : { ...menuAction(text), key: 'enter' },
        { id: 'leave', key: 'q', label: keys.leave },
      ],
    };
  },
});

export function quizNarrator(match: MatchClient<'quiz'>, listener: Listener): Narrator<QuizTypes> {
  const { text, isLive, ownCommand } = listener;
  const say = text.quiz;
  const view = (): QuizView => match.snapshot().view;
  const missed = (): string[] => missedEntries(view()).map(({ answer }) => answer);
  const series = seriesNarrator(match, listener, {
    before: () => [`${quizTitle(view(), text)}, ${say.place(view().number, view().length)}.`],
  });
  return {
    ...series,
    commands: {
      ...series.commands,
      scores: () => [
        view().outcomes.length > 0 ? say.right(countRight(view()), view().outcomes.length) : text.lineMode.noneYet,
      ],
    },
    ending: () => [
      ...view().outcomes.map((mark, i) => `${i + 1}. ${mark.entry.answer}: ${describeMark(mark, text)}`),
      quizVerdict(view(), text),
      missed().length > 0 && say.missedWords(missed().join(', ')),
      missed().length > 0 && !isLive && ownCommand(say.practise),
    ],
    afterwards: () =>
      missed().length > 0 ? { question: say.missedOrLeave } : { question: say.menuOrLeave, opensMenu: true },
  };
}

export function quizTitle({ sheet }: QuizView, { quiz, modes }: Catalogue): string {
  return sheet.isRetry ? quiz.retry : sheet.title || modes.quiz.label;
}

export function titleWithName(view: QuizView, text: Catalogue): string {
  return [quizTitle(view, text), view.sheet.name].filter(Boolean).join(' · ');
}

export function countRight(view: QuizView): number {
  return view.outcomes.length - missedEntries(view).length;
}

function quizVerdict(view: QuizView, { quiz }: Catalogue): string {
  const score = quiz.right(countRight(view), view.length);
  return view.outcomes.every(({ spelling }) => spelling === 'right') ? `${score} ${quiz.wellDone}` : score;
}

/** "missed", the mistakes and hints that a word took, or how it was misspelled. */
function describeMark({ status, mistakes, hintsUsed, spelling, typed }: Mark, { quiz }: Catalogue): string {
  if (typed && spelling !== 'right') return `"${typed}"`;
  const parts = [status === 'lost' ? quiz.missed : quiz.mistakes(mistakes), hintsUsed > 0 && quiz.hints(hintsUsed)];
  return parts.filter(Boolean).join(', ');
}
