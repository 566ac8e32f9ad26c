import type { Reading } from '../reading.ts';
import type { CellTable } from '../table/table.ts';
import { nearlyAll, shareOf } from '../traits.ts';
import { literalRows, spreadRows } from './cells.ts';

const COUNT_LINE = /^\s*\d+[ \t]*(?:#.*)?\n/;
// Flags, then fields such as po:noun. A slash that is part of the word is written \/.
const AFTER_WORD = /(?<!\\)\/.*|\t.*| [a-z]{2}:.*/s;

/** A count of words and then words with flags, or flags on nearly every word. "AC/DC" and "colour/color" have none. */
export function isHunspell(text: string, extension: string): boolean {
  const hasCount = COUNT_LINE.test(text.slice(0, 200));
  if (extension === '.dic' && hasCount) return true;
  if (!text.includes('/')) return false;
  const lines = [...text.slice(0, 2000).split('\n'), ...spreadRows(text).map(({ cells }) => cells[0] ?? '')].filter(
    Boolean,
  );
  if (hasCount) return shareOf(lines, (line) => /^[^\s/]+\/\S+(?:\s|$)/.test(line)) > 0.25;
  const isFlagged = (line: string): boolean => /^[^\s/]*[^\s/A-Z]\/[A-Z\d][A-Z\d,]*[a-z]?$/.test(line.slice(0, 100));
  const slashed = lines.filter((line) => line.includes('/'));
  return (
    new Set(slashed).size > 1 &&
    nearlyAll(slashed, isFlagged) &&
    slashed.length >= (extension === '.dic' ? 0 : 0.5 * lines.length)
  );
}

export function readHunspell(text: string, reading: Reading): CellTable {
  reading.decide('flags');
  const body = text.replace(COUNT_LINE, (count) => count.replace(/[^\n]/g, ''));
  return {
    *rows() {
      for (const { line, cells } of literalRows(body)) {
        const [content = ''] = cells;
        // Dictionaries keep their licences on lines that start with a space, a # or a slash.
        if (!/^[\s#/]/.test(content)) yield { line, cells: [content.replace(AFTER_WORD, '').replaceAll('\\/', '/')] };
      }
    },
    origin: 'exact',
    names: null,
  };
}
