import { checkSize, countOf, doubtAt, type Row } from './document.ts';
import { library } from './libraries.ts';
import { MEGABYTE } from './limits.ts';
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
/** The detector is believed when it has this many accented words, and no other reading of them comes close. */
const ENOUGH_WORDS = 12;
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
  const utf8 = new TextDecoder().decode(bytes);
  // Bad bytes grow when they are replaced, and UTF-16 without a mark has a NUL beside each line break.
  const isSound = !utf8.includes('\ufffd') || new TextEncoder().encode(utf8).length <= bytes.length;
  const isUtf8 = isSound && !/\0[\r\n]|\n\0|\0.\0/.test(utf8.slice(0, SAMPLE_LENGTH));
  const { encodings, isSure } = isUtf8 ? { encodings: [], isSure: true } : detect(bytes);
  const encoding = standardName(chosen ?? encodings[0] ?? 'UTF-8', bytes);
  const raw = encoding === 'UTF-8' ? utf8 : decodeAs(bytes, encoding);
  const start = raw.slice(0, SAMPLE_LENGTH);
  // A few control codes cost only their own entries. A tenth of random bytes are control codes.
  const controls = start.match(NEVER_IN_TEXT)?.length ?? 0;
  if (controls > start.length * (controls < 8 ? 0.3 : 0.02)) throw new FileRefusal({ type: 'binary' });
  checkSize(Math.max(countOf('\n', raw), countOf('\r', raw)), 0);
  const text =
    raw.includes('\n') || raw.includes('\r') ? raw.replace(/\r\n?/g, '\n') : raw.replace(/[\x85\u2028]/g, '\n');
  return { text, encoding, encodings, doubt: isSure ? undefined : doubtAt('encoding', firstAccentedLine(text)) };
}

function detect(bytes: Uint8Array): { encodings: string[]; isSure: boolean } {
  // Words in plain ASCII read alike in every old encoding, and would only blur the detector's scores.
  const start = decodeAs(bytes.subarray(0, 16 * MEGABYTE), 'latin1');
  const words = (start.match(/\S{0,30}?[\x80-\xff][!-\xff]{0,60}/g) ?? []).slice(0, 2000);
  const describesItself = /^\s*<\?xml|^\xff\xfe|^\xfe\xff|\0/.test(start.slice(0, SAMPLE_LENGTH));
  const sample =
    describesItself || words.length === 0
      ? bytes.subarray(0, SAMPLE_LENGTH)
      : library('iconv-lite').encode(words.join(' '), 'latin1');
  const readings = new Map<string, { name: string; confidence: number }>();
  const found = library('jschardet').chardet.detectAll(sample, { ignoreThreshold: true, includeEncodings: DETECTED });
  for (const { encoding, confidence } of found) {
    const name = standardName(encoding ?? 'UTF-8', bytes);
    const text = decodeAs(sample, name);
    if (!readings.has(text)) readings.set(text, { name, confidence });
  }
  const [best, next] = [...readings.values()];
  const hasLead = (best?.confidence ?? 0) > CLEAR_LEAD * (next?.confidence ?? 0);
  return {
    encodings: [...new Set([...[...readings.values()].map(({ name }) => name), 'UTF-8'])],
    isSure: (best?.confidence ?? 0) > 0.9 || (hasLead && new Set(words).size >= ENOUGH_WORDS),
  };
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  return library('iconv-lite').decode(bytes, parseEncoding(encoding));
}

/** "UTF-16" does not say which byte comes first, but the file's mark does. */
function standardName(label: string, bytes: Uint8Array): string {
  const [, bits, order] = /^utf[-_]?(8|16|32)[-_]?([lb]e)?/i.exec(label) ?? [];
  if (!bits) return label.replace(/^windows/i, 'Windows');
  return bits === '8'
    ? 'UTF-8'
    : `UTF-${bits}${order?.toUpperCase() ?? (bytes[0] === 0xfe || bytes[0] === 0 ? 'BE' : 'LE')}`;
}

function firstAccentedLine(text: string): Row {
  const start = text.lastIndexOf('\n', text.search(/[^\s -~]/)) + 1;
  return { line: countOf('\n', text.slice(0, start)) + 1, cells: text.slice(start, start + 200).split('\n', 1) };
}
