import { answerKey } from '../../words/dealer.ts';
import { tidyText } from '../../words/reader/tidy.ts';
import type { WordList } from '../../words/reader/word-list.ts';
import type { Catalogue } from '../catalogue.ts';
import { firstFew, padEnd, widthOf } from '../layout.ts';
import { categoryCounts } from './packs.ts';

const MOST_LISTED = 50;

export function fileReport(file: string, list: WordList, { files }: Catalogue): string[] {
  const { entries, skipped, format, delimiter, header } = list;
  const formatName = format === 'text' ? files.plainText : format.toUpperCase();
  const facts: Record<keyof typeof files.labels, string | number> = {
    file: tidyText(file),
    format: format === 'csv' && delimiter && delimiter !== '\t' ? `${formatName} (${tidyText(delimiter)})` : formatName,
    encoding: list.encoding,
    header: header?.filter(Boolean).join(', ') ?? files.none,
    entries: entries.length,
    duplicates: entries.length - new Set(entries.map(answerKey)).size,
    clues: entries.filter((entry) => entry.clue).length,
    categories: firstFew(categoryCounts(entries), MOST_LISTED, files.more).join(', ') || 0,
    skipped: skipped.length,
  };
  const labelWidth = Math.max(...Object.values(files.labels).map((label) => widthOf(label))) + 2;
  return [
    ...Object.entries(facts).map(([name, fact]) => padEnd(files.labels[name as keyof typeof facts], labelWidth) + fact),
    ...firstFew(
      skipped,
      MOST_LISTED,
      files.more,
      ({ line, reason }) => `${files.line(line)}: ${files.skipReasons[reason]}`,
    ).map((line) => `  ${line}`),
  ];
}
