import { tidyText } from '../lists/reader/tidy.ts';
import type { Notice } from '../player/player.ts';
import { DEFAULT_PROFILE, type Profile } from '../player/profile.ts';
import type { Catalogue } from './catalogue.ts';

export function describeNotice(notice: Notice, { notices, files, classReport }: Catalogue): string {
  if ('name' in notice) return files.titled(notice.name);
  if (notice.type === 'skipped') return notices.skipped(notice.count);
  if (notice.type === 'taken-over') return notices.takenOver;
  const path = tidyText(notice.path);
  if (notice.type === 'report')
    return `${classReport.problems[notice.problem](path)} ${notice.isStored ? classReport.kept : classReport.unsaved}`;
  if (notice.type === 'cannot-save') return notices.cannotSave(path);
  return notices[notice.type](notice.line ? `${path}:${notice.line}` : path);
}

/** A sentence that names a command, with the flag that makes the command this person's. */
export function forProfile(sentence: string, { name }: Profile): string {
  if (name === DEFAULT_PROFILE) return sentence;
  const word = /^[\p{L}\p{M}\p{N}_.-]+$/u.test(name) ? name : `"${name.replace(/["$`\\]/g, '\\$&')}"`;
  return sentence.replace('hangwheel ', () => `hangwheel --profile ${word} `);
}
