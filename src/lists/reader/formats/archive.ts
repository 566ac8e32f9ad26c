// biome-ignore-all lint/suspicious/noControlCharactersInRegex: files start with such signatures

import { gunzipSync } from 'node:zlib';
import type { UnzipFileInfo } from 'fflate';
import type { ListDocument } from '../document.ts';
import { library } from '../libraries.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import type { FileProblem } from '../problems.ts';
import { FileRefusal } from '../word-file-error.ts';
import { readDocx } from './docx.ts';
import { readOpenDocument, readXlsx } from './workbook.ts';
import { findAll, parseXml, type Taker, type XmlElement } from './xml.ts';

export interface TextFile {
  readonly bytes: Uint8Array;
  readonly extension: string;
}
export type Unpacked = TextFile | ListDocument;

const UNREAD: [signature: RegExp, problem: FileProblem][] = [
  // Office's old formats, and its new ones under a password.
  [/^\xd0\xcf\x11\xe0/, { type: 'old-office' }],
  [/^%PDF-/, { type: 'other-format', name: 'PDF' }],
  [/^\{\\rtf/, { type: 'other-format', name: 'RTF' }],
  [/^(?:BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar)/s, { type: 'no-workbook' }],
  [/^(?:\x89PNG|\xff\xd8\xff|\x7fELF|SQLite f)/, { type: 'binary' }],
];
const NOT_A_LIST = /\/$|(?:^|\/)(?:\.|__MACOSX|readme|licen[cs]e|\[Content_Types)|\.aff$/i;
/** An archive may hold a packed list or a workbook, but nothing is unpacked without end. */
const MOST_LAYERS = 2;

/** The workbook or document that a file is, or else the bytes of its text. */
export function unpack(bytes: Uint8Array, name: string, layers = 0): Unpacked {
  const start = String.fromCharCode(...bytes.subarray(0, 262));
  const extension = /\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? '';
  const [, problem] = UNREAD.find(([signature]) => signature.test(start)) ?? [];
  if (problem || layers > MOST_LAYERS) throw new FileRefusal(problem ?? { type: 'no-workbook' });
  const gunzip = (): Uint8Array => unpacking(() => gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES }));
  if (start.startsWith('\x1f\x8b')) return unpack(gunzip(), name.replace(/\.gz(?:ip)?$/i, ''), layers + 1);
  if (!/^PK(?:\x03\x04|\x05\x06)/.test(start)) return { bytes, extension };

  const archive = new Archive(bytes);
  const { names } = archive;
  const main =
    archive.relations('').find(({ type }) => type === 'officeDocument')?.part ??
    names.find((part) => /^(?:xl\/workbook|word\/document)\.xml$/.test(part));
  if (main?.startsWith('xl/') && main.endsWith('.xml') && names.includes(main)) return readXlsx(archive, main);
  if (main?.startsWith('word/') && names.includes(main)) return readDocx(archive, main);
  if (names.includes('content.xml')) return readOpenDocument(archive);
  if (names.some((part) => part.startsWith('collection.anki'))) throw new FileRefusal({ type: 'anki-package' });
  if (names.some((part) => part.endsWith('.iwa')))
    throw new FileRefusal({ type: 'other-format', name: 'Numbers/Pages' });
  const [member, second] = names.filter((part) => !NOT_A_LIST.test(part));
  const content = member && !second && !/xls|ods|docx|odt/.test(extension) && archive.read(member);
  if (!content) throw new FileRefusal({ type: 'no-workbook' });
  return unpack(content, member, layers + 1);
}

/** Whatever cannot be unpacked is a damaged archive. */
function unpacking<Result>(attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw new FileRefusal({ type: 'too-large' });
    // Nobody typed an archive's XML, so the line of a fault in it would not help.
    const isOwn = error instanceof FileRefusal && error.problem.type !== 'broken';
    throw isOwn ? error : new FileRefusal({ type: 'broken-archive' });
  }
}

/** A zip file. Only the parts that are read are unpacked, and they count towards the size limit together. */
export class Archive {
  readonly names: string[] = [];
  readonly #bytes: Uint8Array;
  #unpackedBytes = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    unpacking(() => library('fflate').unzipSync(bytes, { filter: ({ name }) => this.names.push(name) < 0 }));
  }

  read(part: string): Uint8Array | undefined {
    const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
      // fflate unpacks no more than the size that the archive states.
      if (name === part) this.#unpackedBytes += Math.max(size, originalSize);
      if (this.#unpackedBytes > MAX_FILE_BYTES) throw new FileRefusal({ type: 'too-large' });
      return name === part;
    };
    return unpacking(() => library('fflate').unzipSync(this.#bytes, { filter })[part]);
  }

  xml(part: string, take?: Taker): XmlElement | undefined {
    const bytes = this.read(part);
    const decoder = new TextDecoder(bytes?.[0] === 0xff ? 'utf-16le' : 'utf-8');
    return bytes && unpacking(() => parseXml(decoder.decode(bytes), take));
  }

  /** The parts that a part of an Office file refers to. The file's own are those of `''`. */
  relations(part: string): { id: string | undefined; type: string; part: string }[] {
    const folder = part.slice(0, part.lastIndexOf('/') + 1);
    const relations = findAll(this.xml(`${folder}_rels/${part.slice(folder.length)}.rels`), 'Relationship');
    return relations.map(({ attributes: { Id, Target = '', Type = '' } }) => ({
      id: Id,
      type: Type.replace(/.*\//, ''),
      part: Target.startsWith('/') ? Target.slice(1) : folder + Target,
    }));
  }
}
