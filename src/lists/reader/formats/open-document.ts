import { MAX_COLUMNS } from '../limits.ts';
import type { Row } from '../table/table.ts';
import type { Archive } from './archive.ts';
import type { Block } from './outline.ts';
import type { Sheet } from './sheets.ts';
import { type Attributes, attribute } from './xml.ts';

export const CONTENT = 'content.xml';

const SPACING: Record<string, string | undefined> = { s: ' ', tab: '\t', 'line-break': '\n' };
const ASIDES = ['annotation', 'note', 'tracked-changes', 'table-of-content', 'ruby-text', 'frame'];
/** A row that is filled down a whole sheet is stored once, and need not be dealt more often than this. */
const MOST_REPEATS = 100;

function repeats(attributes: Attributes, what: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(attribute(attributes, `number-${what}-repeated`))) || 1);
}

/** LibreOffice's two formats, which share their XML: an ods file is all tables, and an odt file has text too. */
export function readOpenDocument(archive: Archive): { sheets: Sheet[]; blocks: Block[] } {
  const sheets: Sheet[] = [];
  const blocks: Block[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const titleStyles = new Set<string | undefined>(['Title']);
  let style: string | undefined;
  let rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, rowRepeats, cellRepeats, level, tables, asides] = [0, 0, 1, 1, 0, 0, 0];
  let text = '';

  archive.walk(CONTENT, {
    open(name, attributes, path) {
      if (ASIDES.includes(name)) asides++;
      if (asides > 0) return;
      if (name === 'style') {
        style = attribute(attributes, 'name');
        if (attribute(attributes, 'parent-style-name') === 'Title') titleStyles.add(style);
      } else if (name === 'table-properties' && attribute(attributes, 'display') === 'false') hiddenStyles.add(style);
      else if (name === 'table' && ++tables === 1) {
        rows = [];
        if (path.includes('spreadsheet')) line = 0;
        sheets.push({
          name: attribute(attributes, 'name') ?? '',
          isHidden: hiddenStyles.has(attribute(attributes, 'style-name')),
          rows,
        });
        blocks.push({ type: 'table', line: line + 1, rows, hasHeader: false });
      } else if (name === 'table-row' && tables === 1)
        [cells, column, rowRepeats] = [[], 0, repeats(attributes, 'rows')];
      else if (name.endsWith('table-cell') && tables === 1) [text, cellRepeats] = ['', repeats(attributes, 'columns')];
      else if (name === 'p' || name === 'h') {
        text = tables > 0 && text !== '' ? `${text}\n` : '';
        level = titleStyles.has(attribute(attributes, 'style-name'))
          ? 0
          : name === 'h'
            ? Number(attribute(attributes, 'outline-level') ?? 1)
            : -1;
      } else text += SPACING[name] ?? '';
    },
    text(content, path) {
      if (asides === 0 && (path.includes('p') || path.includes('h'))) text += content;
    },
    close(name, path) {
      if (ASIDES.includes(name)) asides--;
      else if (asides > 0) return;
      else if (name === 'table') tables--;
      else if (name.endsWith('table-cell') && tables === 1) {
        for (let at = column; text !== '' && at < Math.min(column + cellRepeats, MAX_COLUMNS); at++) {
          while (cells.length < at) cells.push('');
          cells.push(text);
        }
        column += cellRepeats;
      } else if (name === 'table-row' && tables === 1) {
        for (let copy = 1; cells.length > 0 && copy <= Math.min(rowRepeats, MOST_REPEATS); copy++)
          rows.push({ line: line + copy, cells });
        line += rowRepeats;
      } else if ((name === 'p' || name === 'h') && tables === 0) {
        const depth = path.filter((parent) => parent === 'list-item').length;
        if (level >= 0) blocks.push({ type: 'heading', line: ++line, text, level });
        else if (depth > 0) blocks.push({ type: 'item', line: ++line, text, level: depth - 1 });
        else for (const part of text.split('\n')) blocks.push({ type: 'paragraph', line: ++line, text: part });
      }
    },
  });
  return { sheets, blocks };
}
