import { isUtf8 } from 'node:buffer';
import { withoutCarriageReturns } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { FileRefusal } from '../word-file-error.ts';
import { decodeAs, encodingName, parseEncoding } from './code-pages.ts';
import { guessEncoding } from './guess.ts';

const SAMPLE_BYTES = 4096;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it counts
const NEVER_IN_TEXT = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/g;

/** The text of a file in the encoding that the user names, or that the file shows. */
export function decode(bytes: Buffer, reading: Reading): string {
  const named = reading.options.encoding && parseEncoding(reading.options.encoding);
  const marked = detectWide(bytes);
  const isWide = /^utf-(16|32)/.test(named ?? marked ?? '');
  const body = isWide
    ? bytes
    : withoutCarriageReturns(bytes.toString('hex', 0, 3) === 'efbbbf' ? bytes.subarray(3) : bytes);
  if (!isWide) refuseBinary(body.toString('latin1', 0, 2 * SAMPLE_BYTES));
  // "UTF-16" says nothing of the byte order.
  const encoding = (isWide ? (marked ?? named) : named) ?? detectNarrow(body, reading);
  reading.encoding = encodingName(encoding);
  const text = decodeAs(body, encoding);
  if (isWide) refuseBinary(text.slice(0, 2 * SAMPLE_BYTES));
  return text[0] === '\ufeff' ? text.replace(/^\ufeff+/, '') : text;
}

/** A few control codes cost only their own entries. A tenth of random bytes are control codes. */
function refuseBinary(sample: string): void {
  const count = sample.match(NEVER_IN_TEXT)?.length ?? 0;
  if (count > sample.length * (count < 8 ? 0.3 : 0.02)) throw new FileRefusal({ type: 'binary' });
}

function detectNarrow(bytes: Buffer, reading: Reading): string {
  if (isUtf8(bytes) || isMostlyUtf8(bytes)) return 'utf-8';
  const declared = declaredEncoding(bytes);
  if (declared) return declared;
  const guess = guessEncoding(bytes, reading.options.lang ?? 'en');
  if (!guess) throw new FileRefusal({ type: 'unknown-encoding' });
  reading.isEncodingDoubtful = guess.isDoubtful;
  reading.decide('encoding', encodingName(guess.encoding));
  return guess.encoding;
}

/** XML can name an older encoding of its own. */
function declaredEncoding(bytes: Buffer): string | undefined {
  const [, label] = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200)) ?? [];
  try {
    return label && !/^utf/i.test(label) ? parseEncoding(label) : undefined;
  } catch {
    // A name that is no encoding says nothing.
    return undefined;
  }
}

function detectWide(bytes: Buffer): string | undefined {
  const wideMark = bytes.toString('hex', 0, 4);
  if (wideMark === 'fffe0000') return 'utf-32le';
  if (wideMark === '0000feff') return 'utf-32be';
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  const sample = bytes.subarray(0, Math.min(SAMPLE_BYTES, bytes.length & ~1));
  if (!sample.includes(0)) return undefined;
  const little = utf16Evidence(sample, 0);
  const big = utf16Evidence(sample, 1);
  if (little === big) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}

/** Above 0 if, with the low byte at this offset, the text is mostly in an alphabet or its line breaks fall right. */
function utf16Evidence(sample: Buffer, lowOffset: 0 | 1): number {
  let alphabetic = 0;
  let lineBreaks = 0;
  let strayBreakBytes = 0;
  for (let at = 0; at < sample.length; at += 2) {
    const unit = lowOffset === 0 ? sample.readUInt16LE(at) : sample.readUInt16BE(at);
    if (unit === 0x0a) lineBreaks++;
    else if (sample[at] === 0x0a || sample[at + 1] === 0x0a) strayBreakBytes++;
    if ((unit >= 0x09 && unit < 0x180) || (unit >= 0x386 && unit < 0x700)) alphabetic++;
  }
  const isAlphabetic = alphabetic >= 0.8 * (sample.length / 2);
  return isAlphabetic || lineBreaks > strayBreakBytes + 1 ? alphabetic : 0;
}

/** A few bad bytes in UTF-8 should cost their own entries, not every accent in the file. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const start = bytes.toString('latin1').search(/[\x80-\xff]/);
  const accents = bytes.toString('utf8', start, start + SAMPLE_BYTES).match(/[\x80-\uffff]/g) ?? [];
  const bad = accents.filter((accent) => accent === '\ufffd').length;
  // The pairs of bytes in a Chinese or Korean encoding are often sound UTF-8 by chance.
  const isLatin = accents.every((accent) => accent < '\u0180' || accent > '\u2000');
  return bad * (isLatin && accents.length < 20 ? 2 : 5) <= accents.length;
}
