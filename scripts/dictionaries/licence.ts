import type { Notice, Recipe } from './recipe.ts';
import { packageText } from './sources.ts';

/** The text of a DICTIONARY-LICENSE.txt. The MPL asks for the date of each change. */
export function licenceText({ summary, notices }: Recipe, changed: string): string {
  const opening = [...summary, `The hangwheel contributors last made these changes on ${changed}.`].join('\n');
  const sections = notices.map((notice) => {
    const title = titleOf(notice);
    return `${title}\n${'='.repeat(title.length)}\n\n${excerpt(notice).trim()}`;
  });
  return `${[opening, ...sections].join('\n\n\n').replaceAll('\r\n', '\n')}\n`;
}

function titleOf(notice: Notice): string {
  if ('debian' in notice) return `Debian ${notice.debian}: ${notice.file.split('/').at(-1)}`;
  return `npm ${notice.npm} ${JSON.parse(packageText(notice, 'package.json')).version}: ${notice.file}`;
}

function excerpt(notice: Notice): string {
  const text = packageText(notice, notice.file);
  const lacks = (mark: string): never => {
    throw new Error(`${notice.file} has no "${mark}".`);
  };
  if (notice.between)
    return text.slice(...notice.between.map((mark) => (text.includes(mark) ? text.indexOf(mark) : lacks(mark))));
  const all = text.split(/\n{2,}/);
  return (
    notice.paragraphs?.map((start) => all.find((one) => one.startsWith(start)) ?? lacks(start)).join('\n\n') ?? text
  );
}
