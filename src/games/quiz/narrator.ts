import type { MatchClient } from '../../core/client.ts';
import type { Listener, Narrator } from '../../core/narrator.ts';
import { seriesNarrator } from '../hangman/series-presenter.ts';
import { countRight, describeMark, quizTitle, quizVerdict } from './narration.ts';
import { missedEntries, type QuizTypes, type QuizView } from './rules.ts';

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
