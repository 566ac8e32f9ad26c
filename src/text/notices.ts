import { tidyText } from '../lists/reader/tidy.ts';
import { DEFAULT_PROFILE, type Profile } from '../player/profile.ts';
import { resultsOf } from '../player/store/results.ts';
import type { Notice, Visit } from '../player/visit.ts';
import type { Catalogue } from './catalogue.ts';

export function describeNotice(notice: Notice, { notices, files, classReport }: Catalogue): string {
  if ('name' in notice) return (notice.type === 'title' ? files.titled : files.doubtfulEncoding)(notice.name);
  if (notice.type === 'skipped') return notices.skipped(notice.count);
  const path = tidyText(notice.path);
  if (notice.type === 'report') return `${classReport.problems[notice.problem](path)} ${classReport.kept}`;
  if (notice.type === 'cannot-save') return notices.cannotSave(path);
  return notices[notice.type](notice.line ? `${path}:${notice.line}` : path);
}

/** A sentence that names a command, with the flag that makes the command this person's. */
export function forProfile(sentence: string, { name }: Profile): string {
  if (name === DEFAULT_PROFILE) return sentence;
  const word = /^[\p{L}\p{M}\p{N}_.-]+$/u.test(name) ? name : `"${name.replace(/["$`\\]/g, '\\$&')}"`;
  return sentence.replace('hangwheel ', () => `hangwheel --profile ${word} `);
}

export function farewell({ results, canResume, profile }: Visit, { farewell: say }: Catalogue): string {
  const words = resultsOf('hangman', results);
  const wheelPlayed = resultsOf('wheel', results).length;
  return [
    say.thanks,
    words.length > 0 && say.hangman(words.filter((word) => word.won).length, words.length),
    wheelPlayed > 0 && say.wheel(wheelPlayed),
    canResume && forProfile(say.saved, profile),
  ]
    .filter(Boolean)
    .join(' ');
}
