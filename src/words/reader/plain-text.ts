import { EntryCollector } from './entry-collector.ts';
import { forEachLine, isComment, withUnixLineEndings } from './lines.ts';
import { literalRows, readTable } from './table.ts';
import type { ParsedList, WordList } from './word-list.ts';

/**
 * One answer a line, with tabs before its clue and category. The list may be empty.
 * The built-in packs come through here on every start, so this loads no parsing library.
 */
export function parsePlainText(text: string): WordList {
  return { ...parseLines(withUnixLineEndings(text)), encoding: 'UTF-8' };
}

export function parseLines(text: string): ParsedList {
  if (text.includes('\t')) return readTable(literalRows(text, '\t'), '\t', 'typed');
  const collector = new EntryCollector();
  const mayHaveComments = text.includes('#');
  forEachLine(text, (content, line) => {
    if (!(mayHaveComments && isComment(content))) collector.add(line, content);
  });
  return collector.toList('text');
}
