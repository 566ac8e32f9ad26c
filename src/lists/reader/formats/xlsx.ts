import { posix } from 'node:path';
import { MAX_COLUMNS } from '../limits.ts';
import type { Row } from '../table/table.ts';
import { type Archive, walkPart } from './archive.ts';
import type { Sheet } from './sheets.ts';
import { attribute } from './xml.ts';

export const WORKBOOK = 'xl/workbook.xml';

export function readXlsx(archive: Archive): Sheet[] {
  const targets = new Map<string | undefined, string>();
  let stringsPart = 'xl/sharedStrings.xml';
  archive.walk('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Target = '', Type }) {
      const part = Target.startsWith('/') ? Target.slice(1) : posix.join('xl', Target);
      targets.set(Id, part);
      if (Type?.endsWith('/sharedStrings')) stringsPart = part;
    },
  });
  const sheets = new Map<string, Omit<Sheet, 'rows'>>();
  archive.walk(WORKBOOK, {
    open(name, attributes) {
      const part = name === 'sheet' && targets.get(attribute(attributes, 'id'));
      if (part) sheets.set(part, { name: attributes.name ?? '', isHidden: /hidden/i.test(attributes.state ?? '') });
    },
  });
  const parts = archive.read([stringsPart, ...sheets.keys()]);
  const strings = sharedStrings(parts[stringsPart]);
  return [...sheets].map(([part, sheet]) => ({ ...sheet, rows: rowsOf(parts[part], strings) }));
}

/** `rPh` holds the reading that Japanese text was typed with. */
const isShownText = (path: readonly string[]): boolean => path.at(-1) === 't' && path.at(-2) !== 'rPh';

function sharedStrings(part: Buffer | undefined): string[] {
  const strings: string[] = [];
  walkPart(part, {
    open: (name) => name === 'si' && strings.push(''),
    text(text, path) {
      if (isShownText(path)) strings[strings.length - 1] += text;
    },
  });
  return strings;
}

function rowsOf(part: Buffer | undefined, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type, value] = [0, 0, '', ''];
  walkPart(part, {
    open(name, { r: place, t = '' }) {
      if (name === 'row') [line, column, cells] = [Number(place) || line + 1, -1, []];
      else if (name === 'c') [column, type, value] = [place ? columnAt(place) : column + 1, t, ''];
    },
    text(text, path) {
      if (path.at(-1) === 'v' || isShownText(path)) value += text;
    },
    close(name) {
      if (name === 'row' && cells.length > 0) rows.push({ line, cells });
      if (name !== 'c' || value === '' || type === 'e' || column < 0 || column >= MAX_COLUMNS) return;
      while (cells.length < column) cells.push('');
      // A spreadsheet turns the words true and false into values as they are typed.
      const text =
        type === 's' ? (strings[Number(value)] ?? '') : type === 'b' ? (value === '1' ? 'TRUE' : 'FALSE') : value;
      cells[column] = text.includes('_x')
        ? text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
        : text;
    },
  });
  return rows;
}

/** The column of a place such as AB12, from 0. */
function columnAt(place: string): number {
  let column = 0;
  for (let at = 0; place.charCodeAt(at) >= 65 && at < 4; at++) column = 26 * column + place.charCodeAt(at) - 64;
  return column - 1;
}
