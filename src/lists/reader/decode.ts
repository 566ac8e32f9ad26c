import { isUtf8 } from 'node:buffer';
import { checkSize, countOf, doubtAt, firstCell, linesOf } from './document.ts';
import { library } from './libraries.ts';
import { FileRefusal } from './word-file-error.ts';
import type { Doubt } from './word-list.ts';

export interface Decoded {
  /** With every line ending as \n. */
  readonly text: string;
  readonly encoding: string;
  /** The encodings that give different texts, the likeliest first. */
  readonly encodings: readonly string[];
  readonly doubt?: Doubt | undefined;
}

/** Those that people's lists come in. The detector knows many more, such as mainframes'. */
const DETECTED = `utf-8 utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874
  mac-roman mac-cyrillic mac-latin2 cp850 cp852 cp866 iso8859-2 iso8859-5 iso8859-7 koi8-r koi8-u
  cp932 euc-jp cp949 gb18030 big5`.split(/\s+/);
const ALIASES: Record<string, string> = { ansi: 'windows-1252', maclatin2: 'maccenteuro', 'x-mac-ce': 'maccenteuro' };
const SAMPLE_LENGTH = 8192;
const DETECTED_BYTES = 200_000;
/** The detector is believed when it has this many lines with accents, and no other reading of them comes close. */
const ENOUGH_LINES = 12;
const CLEAR_LEAD = 1.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it counts
const NEVER_IN_TEXT = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;

/** Throws a RangeError if there is no such encoding. */
export function parseEncoding(label: string): string {
  const name = ALIASES[label.toLowerCase()] ?? label.replace(/[-_]?(?:sig|bom)$/i, '');
  if (library('iconv-lite').encodingExists(name) && !/^(?:hex|base64)$/i.test(name)) return name;
  throw new RangeError('Name an encoding, such as utf-8, windows-1250, koi8-r, macroman or shift_jis.');
}

export function decodeText(bytes: Uint8Array, chosen: string | undefined): Decoded {
  // UTF-16 without a mark can be valid UTF-8 too, but is full of NULs.
  const isPlain = isUtf8(bytes) && !bytes.subarray(0, SAMPLE_LENGTH).includes(0);
  const guesses = isPlain ? [] : guessesFor(bytes);
  const encodings = isPlain ? [] : [...new Set([...guesses.map(({ name }) => name), 'UTF-8'])];
  const [best = 1, next = 0] = guesses.map(({ confidence }) => confidence);
  const encoding = standardName(chosen ?? encodings[0] ?? 'UTF-8', bytes);
  const raw = encoding === 'UTF-8' ? new TextDecoder().decode(bytes) : decodeAs(bytes, encoding);
  const start = raw.slice(0, SAMPLE_LENGTH);
  // A few control codes cost only their own entries. A tenth of random bytes are control codes.
  const controls = start.match(NEVER_IN_TEXT)?.length ?? 0;
  if (controls > start.length * (controls < 8 ? 0.3 : 0.02)) throw new FileRefusal({ type: 'binary' });
  checkSize(Math.max(countOf('\n', raw), countOf('\r', raw)), 0);
  // DOS ends a file with a mark of its own.
  const ended = raw.endsWith('\x1a') ? raw.slice(0, -1) : raw;
  const text = ended.replace(/[\r\n]/.test(raw) ? /\r\n?/g : /[\x85\u2028]/g, '\n');

  const accented = best > 0.9 ? undefined : linesOf(text).filter((row) => /[^\s -~]/.test(firstCell(row)));
  const isSure = !accented || (best > CLEAR_LEAD * next && accented.length >= ENOUGH_LINES);
  return { text, encoding, encodings, doubt: isSure ? undefined : doubtAt('encoding', accented[0]) };
}

/** The detector's guesses, the likeliest first, without those that give the same text as a likelier one. */
function guessesFor(bytes: Uint8Array): { name: string; confidence: number }[] {
  // The sample is from around the first byte that is not ASCII.
  const from = Math.max(0, bytes.findIndex((byte) => byte === 0 || byte > 0x7f) - DETECTED_BYTES / 2);
  const sample = bytes.subarray(from, from + DETECTED_BYTES);
  const options = { ignoreThreshold: true, includeEncodings: DETECTED, maxBytes: DETECTED_BYTES };
  const found = library('jschardet').chardet.detectAll(sample, options);
  const guesses = found.map((guess) => ({ ...guess, name: standardName(guess.encoding ?? 'UTF-8', bytes) }));
  const texts = guesses.map(({ name }) => decodeAs(sample, name));
  return guesses.filter((_, at) => texts.indexOf(texts[at] ?? '') === at);
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  return library('iconv-lite').decode(bytes, parseEncoding(encoding));
}

/** "UTF-16" does not say which byte comes first, but the file's mark does. */
function standardName(label: string, bytes: Uint8Array): string {
  const [, bits, order] = /^utf[-_]?(8|16|32)[-_]?([lb]e)?/i.exec(label) ?? [];
  if (!bits) return label.replace(/^windows/i, 'Windows');
  const marked = bytes[0] === 0xfe || bytes[0] === 0 ? 'BE' : 'LE';
  return bits === '8' ? 'UTF-8' : `UTF-${bits}${order?.toUpperCase() ?? marked}`;
}
