import { checkSize, columnNumber, type ListDocument, type Section } from '../document.ts';
import { library } from '../libraries.ts';
import { plainWords } from '../names.ts';
import { isBlank } from '../traits.ts';
import type { Archive } from './archive.ts';
import { type Block, readOutline } from './outline.ts';
import { child, findAll, type Taker, textOf, type XmlElement } from './xml.ts';

const UNNAMED =
  /^(?:sheet|table|taul|taulukko|folha|planilha|pagina|plan|hoja|tabelle|tabellenblatt|feuil|feuille|blad|ark|foglio|arkusz|лист)\d*$/;
const NOT_WORDS =
  /^(?:instructions?|readme|about|help|info|settings|howto\w*|ohje|ohjeet|instrucoes|instrucciones|anleitung)$/;

type Cell = readonly [column: number, text: string];

interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** Only the filled cells, since a sheet's words may stand thousands of columns in. */
  readonly rows: { readonly line: number; readonly cells: readonly Cell[] }[];
  readonly hiddenColumns: [first: number, last: number][];
}

const emptySheet = (name: string, isHidden: boolean): Sheet => ({ name, isHidden, rows: [], hiddenColumns: [] });

/** Each sheet is a section, and its name is the category if several count. Hidden sheets and instructions do not. */
function sectionsOfSheets(all: readonly Sheet[]): Section[] {
  const plain = (name: string): string => plainWords(name).join('');
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const wanted = new Set(sheets.filter(({ name, isHidden }) => !isHidden && !NOT_WORDS.test(plain(name))));
  return sheets.map((sheet) => {
    const group = wanted.size > 1 && !UNNAMED.test(plain(sheet.name)) ? sheet.name : undefined;
    return { ...tableOfSheet(sheet, group), isLeftOut: wanted.size > 0 && !wanted.has(sheet) };
  });
}

function tableOfSheet({ name, rows, hiddenColumns }: Sheet, group?: string): Section {
  const used = new Set<number>();
  for (const { cells } of rows) for (const [column] of cells) used.add(column);
  checkSize(rows.length, rows.length * used.size);
  const places = [...used]
    .filter((place) => !hiddenColumns.some(([first, last]) => place >= first && place <= last))
    .sort((a, b) => a - b);
  const dense = rows.map(({ line, cells }) => {
    const texts = new Map(cells);
    return { line, cells: places.map((place) => texts.get(place) ?? ''), group };
  });
  return { name, places, rows: dense };
}

/** Old Macs count days from 1904. */
const DAYS_TO_1904 = 1462;
const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';
const characterOf = (_: string, code: string): string => String.fromCharCode(Number.parseInt(code, 16));
/** `rPh` holds the reading that Japanese text was typed with. */
const stringOf = (element: XmlElement): string =>
  findAll(element, 't', 'v', 'rPh')
    .map((part) => (part.name === 'rPh' ? '' : textOf(part)))
    .join('');

export function readXlsx(archive: Archive, main: string): ListDocument {
  const relations = archive.relations(main);
  const partOf = (type: string): string =>
    relations.find((relation) => relation.type === type)?.part ?? `xl/${type}.xml`;
  const strings: string[] = [];
  archive.xml(partOf('sharedStrings'), (element) => element.name === 'si' && strings.push(stringOf(element)) > 0);
  const styles = archive.xml(partOf('styles'));
  const formats = findAll(styles, 'numFmt').map(({ attributes }) => attributes);
  const codes = new Map(formats.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  const formatIds = findAll(child(styles, 'cellXfs'), 'xf').map(({ attributes }) => attributes.numFmtId);
  const workbook = archive.xml(main);
  const isFrom1904 = isOn(child(workbook, 'workbookPr')?.attributes.date1904);

  function shownText(cell: XmlElement): string {
    const [{ t: type = 'n', s: style = 0 }, value] = [cell.attributes, stringOf(cell)];
    if (type === 'e') return '';
    if (type === 's') return strings[Number(value)] ?? '';
    // A spreadsheet turns the words true and false into values as they are typed.
    if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
    if (type !== 'n' || value === '') return value;
    const { format, getFormatFromId, isDateFormat } = library('numfmt');
    const id = formatIds[Number(style)];
    const pattern = codes.get(id) ?? getFormatFromId(Number(id)) ?? 'General';
    const shift = isFrom1904 && isDateFormat(pattern) && !pattern.includes('[h') ? DAYS_TO_1904 : 0;
    return format(pattern, Number(value) + shift, { throws: false });
  }

  function cellsOf(row: XmlElement): Cell[] {
    let column = 0;
    const cells = findAll(row, 'c').map((cell): Cell => {
      column = cell.attributes.r ? columnNumber(cell.attributes.r) : column + 1;
      return [column - 1, shownText(cell).replace(/_x([\dA-F]{4})_/g, characterOf)];
    });
    return cells.filter(([, text]) => !isBlank(text)).slice();
  }

  const sheets = findAll(workbook, 'sheet').map(({ attributes: { name = '', state = '', id } }) => {
    const sheet = emptySheet(name, /hidden/i.test(state));
    let line = 0;
    archive.xml(relations.find((relation) => relation.id === id)?.part ?? '', (element) => {
      const { r: place, hidden, min, max } = element.attributes;
      if (element.name === 'col' && isOn(hidden)) sheet.hiddenColumns.push([Number(min) - 1, Number(max) - 1]);
      if (element.name !== 'row') return false;
      line = Math.max(Number(place) || 0, line + 1);
      const cells = isOn(hidden) ? [] : cellsOf(element);
      if (cells.length > 0) sheet.rows.push({ line, cells });
      return true;
    });
    return sheet;
  });
  return { format: 'xlsx', sections: sectionsOfSheets(sheets) };
}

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
    const isPart = element.name === 'table-row' || element.name === 'table-column';
    const [table, inner] = isPart ? parents.filter(({ name }) => name === 'table') : [];
    if (!table || inner) return ASIDE.test(element.name) || (element.name !== 'table' && isHidden(element));
    const sheet = sheets.get(table) ?? emptySheet(table.attributes.name ?? '', isHidden(table));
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
