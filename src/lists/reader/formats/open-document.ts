import { checkSize, type ListDocument } from '../document.ts';
import { isBlank } from '../traits.ts';
import type { Archive } from './archive.ts';
import { type Block, readOutline } from './outline.ts';
import { type Cell, type Sheet, sectionsOfSheets, tableOfSheet } from './workbook.ts';
import { findAll, type Taker, type XmlElement } from './xml.ts';

const SPACING: Record<string, string | undefined> = { s: ' ', tab: '\t', 'line-break': '\n' };
const ASIDE = /^(?:annotation|note|tracked-changes|table-of-content|ruby-text|hidden-text|desc|title)$/;

const repeats = ({ attributes }: XmlElement, what: 'rows' | 'columns'): number =>
  Math.max(1, Math.floor(Number(attributes[`number-${what}-repeated`])) || 1);
const isCollapsed = ({ attributes }: XmlElement): boolean => /collapse|filter/.test(attributes.visibility ?? '');

/** LibreOffice's two formats, which share their XML: an ods file is all tables, and an odt file has text too. */
export function readOpenDocument(archive: Archive): ListDocument {
  const styles = new Map<string | undefined, XmlElement>();
  const sheets = new Map<XmlElement, Sheet>();
  const styleOf = ({ attributes }: XmlElement): XmlElement | undefined => styles.get(attributes['style-name'] ?? '');
  const isHidden = (element: XmlElement): boolean =>
    findAll(styleOf(element), 'text-properties', 'table-properties').some(({ attributes }) =>
      /false|none/.test(attributes.display ?? ''),
    );
  let [line, column, cellCount] = [0, 0, 0];

  /** Takes the columns and rows of outermost tables into sheets, and drops what is not shown. */
  const take: Taker = (element, parents) => {
    if (element.name === 'style') styles.set(element.attributes.name, element);
    const [table, inner] = /^table-(?:row|column)$/.test(element.name)
      ? parents.filter(({ name }) => name === 'table')
      : [];
    if (!table || inner) return ASIDE.test(element.name) || (element.name !== 'table' && isHidden(element));
    const sheet = sheets.get(table) ?? {
      name: table.attributes.name ?? '',
      isHidden: isHidden(table),
      rows: [],
      hiddenColumns: [],
    };
    if (!sheets.has(table)) [line, column] = [0, 0];
    sheets.set(table, sheet);
    if (element.name === 'table-row') addRow(sheet, element);
    else {
      if (isCollapsed(element)) sheet.hiddenColumns.push([column, column + repeats(element, 'columns') - 1]);
      column += repeats(element, 'columns');
    }
    return true;
  };

  function addRow({ rows }: Sheet, row: XmlElement): void {
    const cells: Cell[] = [];
    const copies = repeats(row, 'rows');
    let place = 0;
    for (const cell of isCollapsed(row) ? [] : findAll(row, 'table-cell', 'covered-table-cell')) {
      const text = cell.attributes['value-type'] === 'error' ? '' : findAll(cell, 'p', 'h').map(shownText).join('\n');
      const filled = isBlank(text) ? 0 : repeats(cell, 'columns');
      cellCount += filled * copies;
      checkSize(filled && rows.length + copies, cellCount);
      for (let copy = 0; copy < filled; copy++) cells.push([place + copy, text]);
      place += repeats(cell, 'columns');
    }
    for (let copy = 1; copy <= copies && cells.length > 0; copy++)
      rows.push({ line: line + copy, cells: cells.slice() });
    line += copies;
  }

  function blocksIn(parent: XmlElement | undefined, depth: number): Block[] {
    return findAll(parent, 'p', 'h', 'list-item', 'table').flatMap((element) => {
      const sheet = sheets.get(element);
      if (sheet) return { rows: tableOfSheet(sheet).rows.map(({ cells }) => ({ line: ++line, cells })) };
      if (element.name === 'list-item') return blocksIn(element, depth + 1);
      const isTitle =
        (styleOf(element)?.attributes['parent-style-name'] ?? element.attributes['style-name']) === 'Title';
      const type = isTitle ? 'title' : element.name === 'h' ? 'heading' : depth >= 0 ? 'item' : 'paragraph';
      return [{ type, line: ++line, text: shownText(element), depth }, ...blocksIn(element, -1)];
    });
  }

  const root = archive.xml('content.xml', take);
  if (findAll(root, 'spreadsheet').length > 0)
    return { format: 'ods', sections: sectionsOfSheets([...sheets.values()]) };
  line = 0;
  return { format: 'odt', ...readOutline(blocksIn(root, -1)) };
}

/** A frame's paragraphs are read by themselves. */
function shownText(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  return node.name === 'frame' ? '' : (SPACING[node.name] ?? node.children.map(shownText).join(''));
}
