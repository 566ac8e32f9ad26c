import { graphemes, isLetter } from '../../core/letters/tiles.ts';
import { MAX_ANSWER_LENGTH, MAX_CATEGORY_LENGTH, MAX_CLUE_LENGTH } from './limits.ts';
import type { SkipReason } from './word-list.ts';

// Letters that NFC leaves alone. Text made of these needs no Unicode tables.
const COMMON_LETTERS = [
  'A-Za-zÀ-ÖØ-öø-\u024f\u1e00-\u1eff', // Latin
  '\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce', // Greek
  '\u0400-\u0481\u048a-\u052f', // Cyrillic
  '\u05d0-\u05ea\u0621-\u063f\u0641-\u064a', // Hebrew and Arabic
  '\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff\uac00-\ud7a3', // kana, Han and Hangul
].join('');
const COMMON_WORD = new RegExp(`^[${COMMON_LETTERS}]+$`);
const MAY_NEED_MENDING = new RegExp(`[^ -~${COMMON_LETTERS}¡¿«»–—‘’“”…€]|^ | $|  `);

// Normalising a run of accents and counting graphemes both take quadratic time, so length is checked first.
const MAX_RAW_LENGTH = 10_000;
const MAX_ANSWER_CODE_UNITS = 5 * MAX_ANSWER_LENGTH;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c]*|\x1b[ -/]*[0-~]/g;
// Control codes other than spacing, bidi overrides, and the remains of broken encoding.
const control = lazyPattern(String.raw`(?![\t-\r\x85])[\p{Cc}\p{Cs}\u202d\u202e\ufffd]`);
const invisible = lazyPattern(
  String.raw`(?!\u200c|\u200d|\u180e|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\ufff9-\ufffc]`,
);
// Joiners are part of the spelling from Arabic to Sinhala, in Myanmar, Khmer and Mongolian, and inside emoji.
// Those are captured, to be kept: the page has this file too, and Safari 15 has no lookbehind.
const joiner = lazyPattern(
  String.raw`((?:[\u0600-\u0dff\u1000-\u109f\u1780-\u180d\u180f-\u18af\p{Extended_Pictographic}\p{Emoji_Modifier}]|\ufe0f)(?:\u200c|\u200d|\u180e))|\u200c|\u200d|\u180e`,
);
const SPACES = /[\s\x85]+/g;

/** A literal with Unicode properties is costly as soon as its file is parsed, and most runs need none of these. */
function lazyPattern(source: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source, 'gu');
    return pattern;
  };
}

/** Text that is safe to print: one line in NFC, without control codes, and cut if absurdly long. */
export function tidyText(text: string): string {
  return tidyUpTo(text, MAX_CLUE_LENGTH);
}

/** For what may rightly be longer than any clue, such as a code. */
export function tidyWhole(text: string): string {
  return tidyUpTo(text, MAX_RAW_LENGTH);
}

export function tidyCategory(text: string): string {
  return tidyUpTo(text, MAX_CATEGORY_LENGTH);
}

export function checkAnswer(text: string): { answer: string } | { reason: SkipReason } {
  if (text.length <= MAX_ANSWER_LENGTH && COMMON_WORD.test(text)) return { answer: text };

  let answer = text.trim();
  if (answer.length > MAX_RAW_LENGTH) return { reason: 'too-long' };
  if (MAY_NEED_MENDING.test(answer)) {
    if (answer.search(control()) >= 0) return { reason: 'control' };
    answer = mendSpaces(answer);
    if (answer.length > MAX_ANSWER_CODE_UNITS) return { reason: 'too-long' };
    answer = answer.normalize('NFC');
  }
  if (!hasLetter(answer)) return { reason: 'no-letter' };
  if (answer.includes('_')) return { reason: 'underscore' };
  return isTooLong(answer) ? { reason: 'too-long' } : { answer };
}

/** As in `he/she is`, where the word before the slash is no answer by itself. */
export function sharesEnding(text: string): boolean {
  return /^[^\s/]{1,3}\/\S+ \S/.test(text);
}

export function hasLetter(text: string): boolean {
  for (const character of text) if (isLetter(character)) return true;
  return false;
}

function isTooLong(answer: string): boolean {
  if (answer.length <= MAX_ANSWER_LENGTH) return false;
  if (answer.length > MAX_ANSWER_CODE_UNITS || !MAY_NEED_MENDING.test(answer)) return true;
  return graphemes(answer).length > MAX_ANSWER_LENGTH;
}

function tidyUpTo(text: string, limit: number): string {
  if (text === '' || (text.length <= limit && !MAY_NEED_MENDING.test(text))) return text;
  const printable = text.trim().slice(0, MAX_RAW_LENGTH).replace(ESCAPE_SEQUENCE, '').replace(control(), '');
  // Composing can shrink text to a third, so this first cut loses nothing that would have fitted.
  return shorten(shorten(mendSpaces(printable), 3 * limit).normalize('NFC'), limit);
}

function mendSpaces(text: string): string {
  return text.replace(invisible(), '').replace(joiner(), '$1').replace(SPACES, ' ').trim();
}

function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '');
  return `${start.trimEnd()}…`;
}
