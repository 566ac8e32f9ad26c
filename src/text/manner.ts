import { clipped } from './layout.ts';

/** How a report is put: drawn with marks and bars, drawn in ASCII alone, or as sentences for a screen reader. */
export type Manner = 'drawn' | 'ascii' | 'spoken';

export function mannerOf({ screenReader, ascii }: { screenReader?: boolean; ascii?: boolean }): Manner {
  return screenReader ? 'spoken' : ascii ? 'ascii' : 'drawn';
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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
