/** How a report is put: drawn with marks and bars, drawn in ASCII alone, or as sentences for a screen reader. */
export type Manner = 'drawn' | 'ascii' | 'spoken';

export function mannerOf({ screenReader, ascii }: { screenReader?: boolean; ascii?: boolean }): Manner {
  return screenReader ? 'spoken' : ascii ? 'ascii' : 'drawn';
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
