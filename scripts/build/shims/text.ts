import { isOneUnitPerGrapheme, unicodeSegments } from '../../../src/core/letters/tiles.ts';

/** Stands in for a segmenter whose segments are only iterated. */
export const quickSegmenter = {
  segment: (text: string): Iterable<{ segment: string; index: number }> =>
    isOneUnitPerGrapheme(text) ? text.split('').map((segment, index) => ({ segment, index })) : unicodeSegments(text),
};

export const lazySegmenter = { segment: unicodeSegments };

/** Latin, Greek, Cyrillic and the game's own marks: one column each. */
export const NARROW_TEXT = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027‹›←-↓\u2500-\u25fc★☆☼♡♥✓✗]*$/;

/** Stands in for a pattern that is costly to parse and seldom needed. */
export function lazyPattern(source: string, flags: string): Pick<RegExp, 'test'> {
  let pattern: RegExp | undefined;
  return {
    test(text) {
      pattern ??= new RegExp(source, flags);
      return pattern.test(text);
    },
  };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for colour codes
const COLOUR_CODES_AND_LINE_ENDS = /\x1b\[\d+(?:;\d+)*m|\n/g;

/** Whether text holds nothing that Ink's slow, thorough sanitiser would change. */
export function isPlainlySafe(text: string): boolean {
  return NARROW_TEXT.test(text.replace(COLOUR_CODES_AND_LINE_ENDS, ''));
}
