import { extname } from 'node:path';
import { refuseGarbledText, refuseKnownBinary } from './binary.ts';
import { decode } from './decode.ts';
import { parseDelimited } from './delimited.ts';
import { parseJson } from './json.ts';
import { parseKvtml } from './kvtml.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { withoutWrapping, withUnixLineEndings } from './lines.ts';
import { readBytes } from './read-bytes.ts';
import { Refusal, WordFileError } from './word-file-error.ts';
import type { ParsedList, WordList } from './word-list.ts';

// Narrow enough to leave "[Animals]" and "<3" to plain text.
const JSON_START = /^\s*(?:\[\s*["[{\]]|\{\s*["}]|\[ *\n)/;
const XML_START = /^\s*<(?:\?xml|!doctype|!--|kvtml|html)/i;

/** Reads a file or a pipe. Returns at least one entry, or throws a WordFileError. */
export function readWordFile(path: string): WordList {
  return namingFile(path, () => parseBytes(readBytes(path), path));
}

/** The same for bytes at hand. `name` gives the extension, and names the file in errors. */
export function parseWordBytes(bytes: Uint8Array, name: string): WordList {
  return namingFile(name, () => parseBytes(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), name));
}

function namingFile(file: string, read: () => WordList): WordList {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) throw new WordFileError(file, error.problem);
    throw new WordFileError(file, { type: 'unreadable', code: 'UNKNOWN' }, { cause: error });
  }
}

function parseBytes(bytes: Buffer, name: string): WordList {
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal({ type: 'too-large' });
  const extension = extname(name).toLowerCase();
  refuseKnownBinary(bytes, extension);
  const { text, encoding } = decode(bytes);
  refuseGarbledText(text);
  if (text.trim() === '') throw new Refusal({ type: 'empty' });

  const content = withoutWrapping(withUnixLineEndings(text));
  const list = parseText(content, extension, encoding);
  if (list.entries.length > 0) return { ...list, encoding };
  const [firstSkipped] = list.skipped;
  throw new Refusal(firstSkipped ? { type: 'nothing-playable', ...firstSkipped } : { type: 'empty' });
}

function parseText(text: string, extension: string, encoding: WordList['encoding']): ParsedList {
  if (XML_START.test(text)) return parseKvtml(text);
  if (JSON_START.test(text) || extension === '.json') return parseJson(text);
  if (extension === '.kvtml' || extension === '.xml') return parseKvtml(text);
  return parseDelimited(text, extension, encoding);
}
