// biome-ignore-all lint/suspicious/noControlCharactersInRegex: files start with such signatures
import { extname } from 'node:path';
import { decode } from '../encodings/decode.ts';
import { withoutWrapping, withUnixLineEndings } from '../lines.ts';
import type { Reading } from '../reading.ts';
import type { CellTable } from '../table/table.ts';
import { type FileProblem, FileRefusal } from '../word-file-error.ts';
import { Archive, gunzip } from './archive.ts';
import { DOCUMENT, readDocx } from './docx.ts';
import { CONTENT, readOpenDocument } from './open-document.ts';
import { tablesOfOutline } from './outline.ts';
import { tablesOfSheets } from './sheets.ts';
import { tablesOfText } from './text-formats.ts';
import { readXlsx, WORKBOOK } from './xlsx.ts';

const GZIP = /^\x1f\x8b/;
const ZIP = /^PK(?:\x03\x04|\x05\x06)/;
const UNREAD: [signature: RegExp, problem: FileProblem][] = [
  // Office's old formats, and its new ones under a password.
  [/^\xd0\xcf\x11\xe0/, { type: 'old-office' }],
  [/^%PDF-/, { type: 'other-format', name: 'PDF' }],
  [/^\{\\rtf/, { type: 'other-format', name: 'RTF' }],
  [/^SQLite f/, { type: 'other-format', name: 'SQLite' }],
  [/^(?:BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd)/, { type: 'other-archive' }],
  [/^(?:\x89PNG|\xff\xd8\xff|\x7fELF)/, { type: 'binary' }],
];
const NOT_A_MEMBER = /\/$|(?:^|\/)(?:\.|__MACOSX|readme|licen[cs]e)|\.aff$/i;
const OFFICE_EXTENSION = /^\.(?:xls[xm]|ods|docx|odt)$/;
/** An archive may hold a packed list or a workbook, but nothing is unpacked without end. */
const MOST_LAYERS = 2;

/** The tables in a file of any format. `name` gives the extension. */
export function tablesOfFile(bytes: Buffer, name: string, reading: Reading, layers = 0): CellTable[] {
  const start = bytes.toString('latin1', 0, 8);
  const extension = extname(name).toLowerCase();
  if (layers > MOST_LAYERS) throw new FileRefusal({ type: 'other-archive' });
  if (GZIP.test(start)) {
    reading.decide('unpacked', 'gzip');
    const inside = gunzip(bytes);
    if (inside.toString('latin1', 257, 262) === 'ustar') throw new FileRefusal({ type: 'other-archive' });
    return tablesOfFile(inside, name.replace(/\.gz(?:ip)?$/i, ''), reading, layers + 1);
  }
  if (ZIP.test(start)) return tablesOfArchive(new Archive(bytes), extension, reading, layers);
  const [, problem] = UNREAD.find(([signature]) => signature.test(start)) ?? [];
  if (problem) throw new FileRefusal(problem);

  const text = decode(bytes, reading);
  if (!/\S/.test(text)) throw new FileRefusal({ type: 'empty' });
  return tablesOfText(withoutWrapping(withUnixLineEndings(text)), extension, reading);
}

function tablesOfArchive(archive: Archive, extension: string, reading: Reading, layers: number): CellTable[] {
  const { names } = archive;
  const type = archive.read(['mimetype']).mimetype?.toString('latin1', 0, 100) ?? '';
  const openFormat = /opendocument\.spreadsheet/.test(type)
    ? 'ods'
    : /opendocument\.text/.test(type)
      ? 'odt'
      : undefined;
  const format = names.includes(WORKBOOK)
    ? 'xlsx'
    : names.includes(DOCUMENT)
      ? 'docx'
      : names.includes(CONTENT)
        ? openFormat
        : undefined;
  const asked = reading.options.format;
  if (format && asked && asked !== format) throw new FileRefusal({ type: 'wrong-format', format: asked });
  if (format) reading.format = format;
  if (format === 'xlsx') return tablesOfSheets(readXlsx(archive), reading);
  if (format === 'docx') return tablesOfOutline(readDocx(archive), reading);
  if (format === 'ods') return tablesOfSheets(readOpenDocument(archive).sheets, reading);
  if (format === 'odt') return tablesOfOutline(readOpenDocument(archive).blocks, reading);

  if (names.some((name) => name.startsWith('collection.anki'))) throw new FileRefusal({ type: 'anki-package' });
  if (names.some((name) => name.endsWith('.iwa')))
    throw new FileRefusal({ type: 'other-format', name: 'Numbers/Pages' });
  const [member, second] = names.filter((name) => !NOT_A_MEMBER.test(name));
  const content = member && !second && member !== '[Content_Types].xml' && archive.read([member])[member];
  if (!content || OFFICE_EXTENSION.test(extension)) throw new FileRefusal({ type: 'no-workbook' });
  reading.decide('unpacked', member);
  return tablesOfFile(content, member, reading, layers + 1);
}
