import type { Catalogue } from '../../text/catalogue.ts';
import type { Mark, QuizView } from './rules.ts';
import { missedEntries } from './rules.ts';

export function quizTitle({ sheet }: QuizView, { quiz, modes }: Catalogue): string {
  return sheet.isRetry ? quiz.retry : sheet.title || modes.quiz.label;
}

export function countRight(view: QuizView): number {
  return view.outcomes.length - missedEntries(view).length;
}

export function quizVerdict(view: QuizView, { quiz }: Catalogue): string {
  const right = countRight(view);
  return (
    quiz.right(right, view.length) +
    (view.outcomes.every(({ spelling }) => spelling === 'right') ? ` ${quiz.wellDone}` : '')
  );
}

/** "missed", the mistakes and hints that a word took, or how it was misspelled. */
export function describeMark({ status, mistakes, hintsUsed, spelling, typed }: Mark, { quiz }: Catalogue): string {
  if (typed && spelling !== 'right') return `"${typed}"`;
  const parts = [status === 'lost' ? quiz.missed : quiz.mistakes(mistakes), hintsUsed > 0 && quiz.hints(hintsUsed)];
  return parts.filter(Boolean).join(', ');
}
