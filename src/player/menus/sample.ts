import { ROLES } from '../../lists/reader/choices.ts';
import type { WordList } from '../../lists/reader/word-list.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import type { RowsPage, SampleRow } from './page.ts';

const MOST_ROWS = 20;
const ROWS_IN_LINE_MODE = 6;
/** A long run of lines that are not played would push the entries out of sight. */
const MOST_UNPLAYED = 1;

/** The first entries, each beside the line of the file that it came from. */
export function sampleOf({ entries, lines, layout }: WordList): SampleRow[] {
  const rows: SampleRow[] = [];
  let [next, unplayed] = [0, 0];
  const take = (source: string): number => rows.push({ source, entry: entries[next++] });
  for (const [i, { line, cells }] of layout.source.entries()) {
    const source = cells.filter(Boolean).join(' | ');
    // The lines after this one may be of the same line, as in JSON, and then have its other entries.
    const hasMore = (): boolean => next < entries.length && rows.length < MOST_ROWS && (lines[next] ?? 0) <= line;
    if (hasMore()) {
      take(source);
      while (hasMore() && lines[next] === lines[next - 1] && layout.source[i + 1]?.line !== line) take('');
      unplayed = 0;
    } else if (source && (unplayed++ < MOST_UNPLAYED || entries.length === 0)) rows.push({ source });
  }
  while (next < entries.length && rows.length < MOST_ROWS) take('');
  return rows.slice(0, MOST_ROWS);
}

/** The part of a page that shows a sample: a table on the full screen, and sentences in line mode. */
export function showingSample(
  sample: readonly SampleRow[],
  { preview: say }: Catalogue,
  note = '',
): Pick<RowsPage, 'drawing' | 'lines'> {
  function described({ source, entry }: SampleRow): string {
    const parts = ROLES.flatMap((role) => (entry?.[role] ? `${say.roles[role]}: ${entry[role]}` : []));
    return `${source && `"${source}" `}(${parts.join('; ') || say.roles.none})`;
  }
  return {
    drawing: { name: 'sample', sample },
    lines: () => [...sample.slice(0, ROWS_IN_LINE_MODE).map(described), note],
  };
}
