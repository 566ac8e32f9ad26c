import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { graphemes } from '../core/letters/tiles.ts';

export { stringWidth as widthOf };

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text))) + text;
}

export function centred(text: string, width: number): string {
  return padEnd(' '.repeat(Math.max(0, width - stringWidth(text)) >> 1) + text, width);
}

/** Unstyled text cut to a width, with … where it was cut. `keep` says which end stays. */
export function clipped(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (stringWidth(text) <= width) return text;
  const characters = keep === 'start' ? graphemes(text) : graphemes(text).reverse();
  let used = 1;
  const kept = characters.filter((character) => {
    used += stringWidth(character);
    return used <= width;
  });
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

export function wrapped(text: string, width: number): string[] {
  if (text === '') return [];
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

/** The start of a list, then what `more` says of the rest. */
export function firstFew<Item>(
  items: readonly Item[],
  most: number,
  more: (count: number) => string,
  describe: (item: Item) => string = String,
): string[] {
  return [...items.slice(0, most).map(describe), ...(items.length > most ? [more(items.length - most)] : [])];
}

/** Rows in aligned columns. Numbers, and the headings over them, go to the right. */
export function table(rows: readonly (readonly string[])[], gap = 2): string[] {
  const columns = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, i) => {
    const cells = rows.map((row) => row[i] ?? '');
    const isNumeric = cells.slice(1).every((cell) => /^[<\d%]*$/.test(cell));
    return { width: Math.max(...cells.map((cell) => stringWidth(cell))), pad: isNumeric ? padStart : padEnd };
  });
  return rows.map((row) =>
    columns
      .map(({ width, pad }, i) => pad(row[i] ?? '', width))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

export function percent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;
}

/** A bar for a share from 0 to 1. Any share above nothing shows. */
export function bar(share: number, width: number): string {
  const filled = share > 0 ? Math.max(1, Math.round(share * width)) : 0;
  return '■'.repeat(filled) + '·'.repeat(width - filled);
}

/** How a report is put: drawn with marks and bars, drawn in ASCII alone, or as sentences for a screen reader. */
export type Manner = 'drawn' | 'ascii' | 'spoken';

export function mannerOf({ screenReader, ascii }: { screenReader?: boolean; ascii?: boolean }): Manner {
  return screenReader ? 'spoken' : ascii ? 'ascii' : 'drawn';
}

/** The room that a report has, and how it is put. */
export interface TextLayout {
  readonly width: number;
  readonly manner: Manner;
}

/** A screen reader pauses only at a full stop. */
export function sentence(line: string, { manner }: TextLayout): string {
  return manner === 'spoken' ? `${line}.` : line;
}

/** A section of a report, or nothing if it has no lines. */
export function titled(title: string, lines: readonly string[], layout: TextLayout): string[] {
  return lines.length > 0 ? [sentence(title, layout), ...lines] : [];
}

/** A name, cut to fit the first column of a table. */
export function nameCell(name: string, { width }: TextLayout): string {
  return clipped(name, width < 60 ? 13 : 24);
}
