const RARE_LINE_ENDINGS = [/\x85/g, /\u2028/g, /\u2029/g];

/** The text with every line ending as \n, which is all that the parsers look for. */
export function withUnixLineEndings(text: string): string {
  // V8 replaces a fixed string several times faster than a pattern with choices, and in less memory.
  if (text.includes('\r')) return text.replace(/\r\n/g, '\n').replace(/\r/g, '\n');
  // Among ordinary line endings, the rare ones are soft breaks inside a cell.
  if (text.includes('\n')) return text;
  return RARE_LINE_ENDINGS.reduce((mended, ending) => mended.replace(ending, '\n'), text);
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

const COMMENT = /^\s*#/;

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}
