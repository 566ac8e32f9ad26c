// Latin, Greek, Cyrillic, punctuation and box drawing: nothing here joins the character beside it.
// biome-ignore lint/suspicious/noControlCharactersInRegex: whole frames are tested too, colour codes and all
const NEVER_JOINS = /^[\n\x1b -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u205f\u2190-\u27bf]*$/;

// Unicode files these under letters; players do not: ordinal signs, spacing accents and modifiers (ˆ, ʼ, ᵃ), the
// Arabic stretching stroke, and symbols such as ℹ.
const SIGN =
  /^[ªº\u02b0-\u02ff\u0374\u037a\u0559\u0640\u1d2c-\u1d6a\u1d78\u1d9b-\u1dbf\u2071-\u2184\u2e2f\ua717-\ua71f\ua788]/;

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
  return !SIGN.test(grapheme) && /^\p{L}/u.test(grapheme);
}
