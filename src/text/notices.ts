import type { Notice, Visit } from '../modes/visit.ts';
import { resultsOf } from '../store/results.ts';
import { tidyText } from '../words/reader/tidy.ts';
import type { Catalogue } from './catalogue.ts';

export function describeNotice(notice: Notice, { notices, files, classReport }: Catalogue): string {
  if ('name' in notice) return (notice.type === 'title' ? files.titled : files.doubtfulEncoding)(notice.name);
  if (notice.type === 'skipped') return notices.skipped(notice.count);
  const path = tidyText(notice.path);
  if (notice.type === 'report') return `${classReport.problems[notice.problem](path)} ${classReport.kept}`;
  if (notice.type === 'cannot-save') return notices.cannotSave(path);
  return notices[notice.type](notice.line ? `${path}:${notice.line}` : path);
}

export function farewell({ results, canResume }: Visit, { farewell: say }: Catalogue): string {
  const words = resultsOf('hangman', results);
  const wheelPlayed = resultsOf('wheel', results).length;
  return [
    say.thanks,
    words.length > 0 && say.hangman(words.filter((word) => word.won).length, words.length),
    wheelPlayed > 0 && say.wheel(wheelPlayed),
    canResume && say.saved,
  ]
    .filter(Boolean)
    .join(' ');
}
