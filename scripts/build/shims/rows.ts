import stringWidth from 'string-width';

interface Operation {
  readonly type: 'write' | 'clip' | 'unclip';
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly transformers: readonly ((line: string, index: number) => string)[];
}

interface Piece {
  readonly x: number;
  readonly width: number;
  readonly text: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a box's background is spaces between two colour codes
const BACKGROUND = /^(\x1b\[[\d;]+m)? +(\x1b\[49m)?$/;
const MOST_WIDTHS_KEPT = 4096;

const widths = new Map<string, number>();

function widthOf(line: string): number {
  let width = widths.get(line);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS_KEPT) widths.clear();
    width = stringWidth(line);
    widths.set(line, width);
  }
  return width;
}

/** Puts a piece into a row, cutting away the background beneath it. It fails where it would cover anything else. */
function place(row: Piece[], piece: Piece): boolean {
  const end = piece.x + piece.width;
  const index = row.findIndex(({ x, width }) => x < end && piece.x < x + width);
  const beneath = row[index];
  if (!beneath) {
    row.push(piece);
    return true;
  }
  const [isBackground, open = '', close = ''] = BACKGROUND.exec(beneath.text) ?? [];
  if (!isBackground) return false;
  const margins = [
    { x: beneath.x, width: piece.x - beneath.x },
    { x: end, width: beneath.x + beneath.width - end },
  ].filter(({ width }) => width > 0);
  row.splice(index, 1, ...margins.map((margin) => ({ ...margin, text: open + ' '.repeat(margin.width) + close })));
  return place(row, piece);
}

function joined(row: Piece[]): string {
  let line = '';
  let column = 0;
  for (const { x, width, text } of row.sort((a, b) => a.x - b.x)) {
    line += ' '.repeat(x - column) + text;
    column = x + width;
  }
  return line.trimEnd();
}

/**
 * Ink builds each frame cell by cell, parsing every colour code again. Where texts only stand side by side or on a
 * box's background, and each line closes the styles it opens, joining them gives the same screen. Otherwise this
 * returns nothing, and Ink goes on.
 */
export function joinRows(
  operations: readonly Operation[],
  height: number,
): { output: string; height: number } | undefined {
  const rows = Array.from({ length: height }, (): Piece[] => []);
  for (const { type, x, y, text, transformers } of operations) {
    if (type !== 'write' || x < 0) return undefined;
    for (const [i, written] of text.split('\n').entries()) {
      const row = rows[y + i];
      if (row === undefined || written === '') continue;
      const line = transformers.reduce((changed, transform) => transform(changed, i), written);
      if (!place(row, { x, width: widthOf(line), text: line })) return undefined;
    }
  }
  return { output: rows.map(joined).join('\n'), height };
}
