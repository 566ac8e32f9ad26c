import { menuAction } from '../../core/presenter.ts';
import { seriesPresenter } from '../hangman/series-presenter.ts';
import { countRight, describeMark, quizTitle, quizVerdict } from './narration.ts';
import { type Mark, missedEntries, type QuizTypes } from './rules.ts';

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
      title: [quizTitle(view, text), view.sheet.name].filter(Boolean).join(' · '),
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
