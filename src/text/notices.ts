import type { Notice, Visit } from '../session/lobby.ts';
import { tidyText } from '../words/reader/tidy.ts';
import type { Catalogue } from './catalogue.ts';

export function describeNotice(notice: Notice, { notices }: Catalogue): string {
  if (notice.type === 'skipped') return notices.skipped(notice.count);
  const path = tidyText(notice.path);
  if (notice.type === 'cannot-save') return notices.cannotSave(path);
  return notices[notice.type](notice.line ? `${path}:${notice.line}` : path);
}

export function farewell({ won, played, wheelPlayed, canResume }: Visit, { farewell: say }: Catalogue): string {
  return [
    say.thanks,
    played > 0 && say.hangman(won, played),
    wheelPlayed > 0 && say.wheel(wheelPlayed),
    canResume && say.saved,
  ]
    .filter(Boolean)
    .join(' ');
}
