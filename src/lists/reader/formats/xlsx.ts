import { columnNumber, type ListDocument } from '../document.ts';
import { library } from '../libraries.ts';
import { isBlank } from '../traits.ts';
import type { Archive } from './archive.ts';
import { type Cell, type Sheet, sectionsOfSheets } from './workbook.ts';
import { child, findAll, textOf, type XmlElement } from './xml.ts';

/** Old Macs count days from 1904. */
const DAYS_TO_1904 = 1462;
const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';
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
  const codes = new Map(
    findAll(styles, 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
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
      return [
        column - 1,
        shownText(cell).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
          String.fromCharCode(Number.parseInt(code, 16)),
        ),
      ];
    });
    return cells.filter(([, text]) => !isBlank(text)).slice();
  }

  const sheets = findAll(workbook, 'sheet').map(({ attributes: { name = '', state = '', id } }) => {
    const sheet: Sheet = { name, isHidden: /hidden/i.test(state), rows: [], hiddenColumns: [] };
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
