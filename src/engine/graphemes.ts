// Latin, Greek, Cyrillic, punctuation and box drawing: nothing here joins the character beside it.
const NEVER_JOINS = /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2190-\u25ff]*$/;

// Unicode files the modifier apostrophes and the ordinal signs under letters; players do not.
const LETTER = /^(?![\u02b9-\u02bfªº])\p{L}/u;

// Creating a segmenter costs a visible part of start-up, so most games never do.
let segmenter: Intl.Segmenter | undefined;

/** The characters a reader sees, in NFC. */
export function graphemes(text: string): string[] {
  const composed = text.normalize('NFC');
  if (NEVER_JOINS.test(composed)) return composed.split('');
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(composed), ({ segment }) => segment);
}

export function isLetter(grapheme: string): boolean {
  const code = grapheme.charCodeAt(0);
  if (code < 0x80) return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
  return LETTER.test(grapheme);
}
