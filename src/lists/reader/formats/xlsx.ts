import { columnNumber, type ListDocument } from '../document.ts';
import { library } from '../libraries.ts';
import { isBlank } from '../traits.ts';
import type { Archive } from './archive.ts';
import { type Cell, type Sheet, sectionsOfSheets } from './workbook.ts';
import { type Attributes, attribute } from './xml.ts';

const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';
/** `rPh` holds the reading that Japanese text was typed with. */
const isShownText = (path: readonly string[]): boolean => path.at(-1) === 't' && path.at(-2) !== 'rPh';
/** Old Macs count days from 1904. */
const DAYS_TO_1904 = 1462;

/** The text that a cell shows, from its attributes and its stored value. */
type Show = (cell: Attributes, value: string) => string;

export function readXlsx(archive: Archive, main: string): ListDocument {
  const relations = archive.relations(main);
  const partOf = (type: string): string =>
    [...relations.values()].find((relation) => relation.type === type)?.part ?? `xl/${type}.xml`;
  const strings = sharedStrings(archive, partOf('sharedStrings'));
  const formats = numberFormats(archive, partOf('styles'));
  const listed: Attributes[] = [];
  let isFrom1904 = false;
  archive.walk(main, {
    open(name, attributes) {
      if (name === 'sheet') listed.push(attributes);
      if (name === 'workbookPr') isFrom1904 ||= isOn(attributes.date1904);
    },
  });

  const show: Show = ({ t: type = 'n', s: style }, value) => {
    if (type === 'e') return '';
    if (type === 's') return strings[Number(value)] ?? '';
    // A spreadsheet turns the words true and false into values as they are typed.
    if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
    if (type !== 'n' || value === '') return value;
    const { format, isDateFormat } = library('numfmt');
    const pattern = formats[Number(style ?? 0)] ?? 'General';
    const number = Number(value) + (isFrom1904 && isDateFormat(pattern) && !pattern.includes('[h') ? DAYS_TO_1904 : 0);
    return format(pattern, number, { throws: false });
  };
  const sheets = listed.map((sheet) => ({
    name: sheet.name ?? '',
    isHidden: /hidden/i.test(sheet.state ?? ''),
    rows: rowsOf(archive, relations.get(attribute(sheet, 'id'))?.part ?? '', show),
  }));
  return { format: 'xlsx', sections: sectionsOfSheets(sheets) };
}

function sharedStrings(archive: Archive, part: string): string[] {
  const strings: string[] = [];
  archive.walk(part, {
    open: (name) => name === 'si' && strings.push(''),
    text(text, path) {
      if (isShownText(path)) strings[strings.length - 1] += text;
    },
  });
  return strings;
}

/** The number format of each cell style. */
function numberFormats(archive: Archive, part: string): (string | undefined)[] {
  const codes = new Map<string | undefined, string | undefined>();
  const formats: (string | undefined)[] = [];
  archive.walk(part, {
    open(name, { numFmtId, formatCode }, path) {
      if (name === 'numFmt') codes.set(numFmtId, formatCode);
      if (name === 'xf' && path.at(-2) === 'cellXfs')
        formats.push(codes.get(numFmtId) ?? library('numfmt').getFormatFromId(Number(numFmtId)) ?? undefined);
    },
  });
  return formats;
}

/** Without hidden rows and columns. */
function rowsOf(archive: Archive, part: string, show: Show): Sheet['rows'] {
  const rows: Sheet['rows'] = [];
  const hiddenColumns: Attributes[] = [];
  let cells: Cell[] = [];
  let cell: Attributes = {};
  let [line, column, value, isHidden] = [0, 0, '', false];
  archive.walk(part, {
    open(name, attributes) {
      const { r: place, hidden } = attributes;
      if (name === 'col' && isOn(hidden)) hiddenColumns.push(attributes);
      else if (name === 'row')
        [line, column, cells, isHidden] = [Math.max(Number(place) || 0, line + 1), 0, [], isOn(hidden)];
      else if (name === 'c') [column, cell, value] = [place ? columnNumber(place) : column + 1, attributes, ''];
    },
    text(text, path) {
      if (path.at(-1) === 'v' || isShownText(path)) value += text;
    },
    close(name) {
      if (name === 'row' && cells.length > 0 && !isHidden) rows.push({ line, cells: cells.slice() });
      if (name !== 'c' || hiddenColumns.some(({ min, max }) => column >= Number(min) && column <= Number(max))) return;
      const text = show(cell, value).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
      if (!isBlank(text)) cells.push([column - 1, text]);
    },
  });
  return rows;
}
