import { checkSize, type ListDocument } from '../document.ts';
import { isBlank } from '../traits.ts';
import type { Archive } from './archive.ts';
import { type Block, readOutline } from './outline.ts';
import { type Cell, type Sheet, sectionsOfSheets, tableOfSheet } from './workbook.ts';
import { type Attributes, attribute } from './xml.ts';

const SPACING: Record<string, string | undefined> = { s: ' ', tab: '\t', 'line-break': '\n' };
const ASIDES = [
  'annotation',
  'note',
  'tracked-changes',
  'table-of-content',
  'ruby-text',
  'hidden-text',
  'desc',
  'title',
];

function repeats(attributes: Attributes, what: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(attribute(attributes, `number-${what}-repeated`))) || 1);
}

const isCollapsed = (attributes: Attributes): boolean =>
  /collapse|filter/.test(attribute(attributes, 'visibility') ?? '');

/** LibreOffice's two formats, which share their XML: an ods file is all tables, and an odt file has text too. */
export function readOpenDocument(archive: Archive): ListDocument {
  const sheets: Sheet[] = [];
  const blocks: Block[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const titleStyles = new Set<string | undefined>(['Title']);
  let hiddenColumns: [from: number, to: number][] = [];
  let [style, row, cell]: Attributes[] = [];
  let cells: Cell[] = [];
  let [line, column, level, tables, asideDepth, rowCount, cellCount] = [0, 0, 0, 0, 0, 0, 0];
  let text = '';
  let isWorkbook = false;

  function endCell(attributes: Attributes): void {
    const [first, count] = [column, repeats(attributes, 'columns')];
    column += count;
    if (isBlank(text) || attributes['calcext:value-type'] === 'error') return;
    checkSize(0, cellCount + cells.length + count);
    for (let at = first; at < column; at++)
      if (!hiddenColumns.some(([from, to]) => at >= from && at < to)) cells.push([at, text]);
  }

  function endRow(attributes: Attributes): void {
    const count = cells.length > 0 && !isCollapsed(attributes) ? repeats(attributes, 'rows') : 0;
    rowCount += count;
    cellCount += count * cells.length;
    checkSize(rowCount, cellCount);
    for (let copy = 1; copy <= count; copy++) sheets.at(-1)?.rows.push({ line: line + copy, cells });
    line += repeats(attributes, 'rows');
  }

  archive.walk('content.xml', {
    open(name, attributes, path) {
      const styleName = attribute(attributes, 'style-name');
      const isHidden = styleName !== undefined && hiddenStyles.has(styleName);
      if (asideDepth === 0 && (ASIDES.includes(name) || (isHidden && name !== 'table'))) asideDepth = path.length;
      if (asideDepth > 0) return;
      isWorkbook ||= name === 'spreadsheet';
      if (name === 'style') {
        style = attributes;
        if (attribute(style, 'parent-style-name') === 'Title') titleStyles.add(attribute(style, 'name'));
      } else if (name.endsWith('-properties') && /false|none/.test(attribute(attributes, 'display') ?? ''))
        hiddenStyles.add(attribute(style ?? {}, 'name'));
      else if (name === 'table' && ++tables === 1) {
        [line, column, hiddenColumns] = [isWorkbook ? 0 : line, 0, []];
        sheets.push({ name: attribute(attributes, 'name') ?? '', isHidden, rows: [] });
      } else if (name === 'table-column' && tables === 1) {
        if (isCollapsed(attributes)) hiddenColumns.push([column, column + repeats(attributes, 'columns')]);
        column += repeats(attributes, 'columns');
      } else if (name === 'table-row' && tables === 1) [cells, column, row] = [[], 0, attributes];
      else if (name.endsWith('table-cell') && tables === 1) [text, cell] = ['', attributes];
      else if (name === 'p' || name === 'h') {
        text = tables > 0 && text !== '' ? `${text}\n` : '';
        level = titleStyles.has(styleName)
          ? 0
          : name === 'h'
            ? Number(attribute(attributes, 'outline-level') ?? 1)
            : -1;
      } else text += SPACING[name] ?? '';
    },
    text(content, path) {
      if (asideDepth === 0 && (path.includes('p') || path.includes('h'))) text += content;
    },
    close(name, path) {
      const sheet = sheets.at(-1);
      if (asideDepth > 0) asideDepth = asideDepth === path.length ? 0 : asideDepth;
      else if (name === 'table' && --tables === 0 && sheet && !isWorkbook)
        blocks.push({ type: 'table', table: { rows: tableOfSheet(sheet).rows } });
      else if (name.endsWith('table-cell') && tables === 1) endCell(cell ?? {});
      else if (name === 'table-row' && tables === 1) endRow(row ?? {});
      else if ((name === 'p' || name === 'h') && tables === 0) {
        const depth = path.filter((parent) => parent === 'list-item').length;
        if (level >= 0) blocks.push({ type: 'heading', line: ++line, text, level });
        else if (depth > 0) blocks.push({ type: 'item', line: ++line, text, level: depth - 1 });
        else
          for (const part of text.split('\n')) blocks.push({ type: 'paragraph', line: ++line, text: part, level: 0 });
        text = '';
      }
    },
  });
  return isWorkbook ? { format: 'ods', sections: sectionsOfSheets(sheets) } : { format: 'odt', ...readOutline(blocks) };
}
