// Latin, Greek, Cyrillic, punctuation and box drawing: nothing here joins the character beside it.
const NEVER_JOINS = /^[^\u0300-\u036f\u0483-\u0489\u0530-\u1dff\r\u2000-\u200f\u2060-\u218f\u27c0-\uffff]*$/;

// Unicode files the modifier apostrophes and the ordinal signs under letters; players do not.
const LETTER = /^(?![\u02b9-\u02bfªº])\p{L}/u;

let segmenter: Intl.Segmenter | undefined;

/** Creating a segmenter costs a visible part of start-up, so most games never do. */
export function unicodeSegments(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return segmenter.segment(text);
}

export function isOneUnitPerGrapheme(text: string): boolean {
  return NEVER_JOINS.test(text);
}

/** The characters a reader sees, in NFC. */
export function graphemes(text: string): string[] {
  const composed = text.normalize('NFC');
  if (isOneUnitPerGrapheme(composed)) return composed.split('');
  return Array.from(unicodeSegments(composed), ({ segment }) => segment);
}

export function isLetter(grapheme: string): boolean {
  const code = grapheme.charCodeAt(0);
  if (code < 0x80) return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
  return LETTER.test(grapheme);
}
