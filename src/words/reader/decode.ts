import { isUtf8 } from 'node:buffer';
import { withoutCarriageReturns } from './lines.ts';
import type { WordList } from './word-list.ts';

type Encoding = WordList['encoding'];

// Bytes 0x80 to 0x9F. Some Node 20 releases decode these as Latin-1, whatever TextDecoder is asked for.
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAMPLE_BYTES = 4096;

export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const utf16 = detectUtf16(bytes);
  if (utf16) {
    const units = bytes.subarray(0, bytes.length & ~1);
    const littleEndian = utf16 === 'UTF-16LE' ? units : Buffer.from(units).swap16();
    return { text: littleEndian.toString('utf16le').replace(/^\ufeff+/, ''), encoding: utf16 };
  }
  const body = withoutCarriageReturns(bytes.toString('hex', 0, 3) === 'efbbbf' ? bytes.subarray(3) : bytes);
  if (isUtf8(body) || isMostlyUtf8(body)) return { text: body.toString('utf8'), encoding: 'UTF-8' };
  return decodeAsDeclared(body) ?? { text: decodeWindows1252(body), encoding: 'Windows-1252' };
}

/** XML can name an older encoding of its own. */
function decodeAsDeclared(bytes: Buffer): { text: string; encoding: Encoding } | undefined {
  const [, label] = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200)) ?? [];
  try {
    const decoder = new TextDecoder(label);
    if (/^(utf|windows-1252)/.test(decoder.encoding)) return undefined;
    return { text: decoder.decode(bytes), encoding: decoder.encoding.toUpperCase() };
  } catch {
    // A name that is no encoding says nothing.
    return undefined;
  }
}

function detectUtf16(bytes: Buffer): Encoding | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'UTF-16LE';
  if (mark === 'feff') return 'UTF-16BE';
  const sample = bytes.subarray(0, Math.min(SAMPLE_BYTES, bytes.length & ~1));
  if (!sample.includes(0)) return undefined;
  const little = utf16Evidence(sample, 0);
  const big = utf16Evidence(sample, 1);
  if (little === big) return undefined;
  return little > big ? 'UTF-16LE' : 'UTF-16BE';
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
  return accents.filter((accent) => accent === '\ufffd').length * 2 <= accents.length;
}

function decodeWindows1252(bytes: Buffer): string {
  const latin1 = bytes.toString('latin1');
  if (!/[\x80-\x9f]/.test(latin1)) return latin1;
  const utf16 = Buffer.from(latin1, 'utf16le');
  for (let at = 0; at < latin1.length; at++) {
    const code = latin1.charCodeAt(at);
    if (code < 0x80 || code > 0x9f) continue;
    const unit = WINDOWS_1252_EXTRAS.charCodeAt(code - 0x80);
    utf16[2 * at] = unit & 0xff;
    utf16[2 * at + 1] = unit >> 8;
  }
  return utf16.toString('utf16le');
}
