const RARE_LINE_ENDING = /[\x85\u2028\u2029]/g;
const PIECE_LENGTH = 1 << 20;

/** The text with every line ending as \n, which is all that the parsers look for. */
export function withUnixLineEndings(text: string): string {
  if (text.includes('\r')) return replaceInPieces(text, /\r\n?/g);
  // Among ordinary line endings, the rare ones are soft breaks inside a cell.
  return text.includes('\n') ? text : replaceInPieces(text, RARE_LINE_ENDING);
}

// One replacement over millions of lines takes many times the memory of the text.
function replaceInPieces(text: string, lineEnding: RegExp): string {
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    if (text[end] === '\n') end++;
    pieces.push(text.slice(start, end).split(lineEnding).join('\n'));
  }
  return pieces.join('');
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
