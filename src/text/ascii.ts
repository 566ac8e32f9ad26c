/** Marks, and the ASCII character of the same width that stands for them. */
const STAND_INS = {
  '-': '·–—‐‑−─━╌═',
  '"': '“”„«»',
  "'": '‘’‚',
  '<': '‹←◀◂',
  '>': '›→▶▸',
  '^': '↑▲',
  v: '↓▼',
  '|': '│┃║',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼✓',
  '*': '•●★♥',
  '#': '■█▀▄▌▓',
  '.': '…░▒□',
  x: '×✗',
  _: '␣',
  o: '○º°',
  a: 'ª',
  ' ': '\u00a0\u202f¿¡',
} as const;

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, marks]) => [...marks].map((mark) => [mark, ascii] as const)),
);
const MARK = new RegExp(`[${[...ASCII_FOR.keys()].join('')}]`, 'g');
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes take no room
const ELLIPSIS_WITH_ROOM = /…((?:\x1b\[[\d;]*m)*)(?: {2}(?= )|$)/gm;

/** Text with its punctuation and marks in ASCII, and every column where it was. Letters stay as they are. */
export function toAscii(text: string): string {
  return text.replace(ELLIPSIS_WITH_ROOM, '...$1').replace(MARK, (mark) => ASCII_FOR.get(mark) ?? mark);
}
