const RARE_LINE_ENDINGS = ['\x85', '\u2028', '\u2029'];
const CR = 0x0d;
const LF = 0x0a;

/** The text with every line ending as \n, which is all that the parsers look for. */
export function withUnixLineEndings(text: string): string {
  if (text.includes('\r')) return withoutCarriageReturns(Buffer.from(text)).toString();
  // Among ordinary line endings, the rare ones are soft breaks inside a cell.
  if (text.includes('\n')) return text;
  return RARE_LINE_ENDINGS.reduce((mended, ending) => mended.split(ending).join('\n'), text);
}

/** CRLF and CR as LF, in any encoding but UTF-16 and UTF-32. On a long list this is several times faster than `replace`. */
export function withoutCarriageReturns(bytes: Buffer): Buffer {
  if (!bytes.includes(CR)) return bytes;
  const mended = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0, end = bytes.length; at < end; at++) {
    const byte = bytes[at] ?? LF;
    if (byte !== CR) mended[length++] = byte;
    else if (bytes[at + 1] !== LF) mended[length++] = LF;
  }
  return mended.subarray(0, length);
}

const DOS_END_OF_FILE = '\x1a';
const FENCE = '```';
const OPENING_FENCE = /^```\w*(?=\n)/;

/** Drops DOS's end mark and the code fence around a list copied from a page. Line numbers stay the same. */
export function withoutWrapping(text: string): string {
  if (text.endsWith(DOS_END_OF_FILE)) return text.slice(0, -1);
  if (!OPENING_FENCE.test(text)) return text;
  const inside = text.replace(OPENING_FENCE, '').trimEnd();
  return inside.endsWith(FENCE) ? inside.slice(0, -FENCE.length) : inside;
}

/** Visits each line that is not empty, with its number from 1. */
export function forEachLine(text: string, visit: (content: string, line: number) => void): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) visit(text.slice(start, end), line);
    start = end + 1;
  }
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

// OpenTriviaQA starts its questions with #Q.
const COMMENT = /^\s*#(?!Q )/;

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}
