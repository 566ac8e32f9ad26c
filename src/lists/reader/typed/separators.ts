import { hasLetter } from '../tidy.ts';
import { isOneWord, meanWords, nearlyAll, shareOf, startsLower, wordCount } from '../traits.ts';

type Parts = readonly [left: string, right: string, sign: string];

export interface Separator {
  readonly pattern: RegExp;
  /** What a sign that is also punctuation must show before it is believed. */
  readonly isBelieved?: (parts: readonly Parts[]) => boolean;
}

const lefts = (parts: readonly Parts[]): string[] => parts.map(([left]) => left);
const rights = (parts: readonly Parts[]): string[] => parts.map(([, right]) => right);
const isGlossary = (parts: readonly Parts[]): boolean =>
  parts.length > 3 && nearlyAll(lefts(parts), isOneWord) && meanWords(rights(parts)) >= 3;

/** "Star Wars: A New Hope". */
const isSubtitled = ([left, right, sign]: Parts): boolean =>
  sign === ':' && `${left} ${right}`.split(' ').every((word) => word.length < 4 || !startsLower(word));

const DASH = /\s[-–—−]{1,3}(?:\s|$)|[–—](?!\d)|--+|-\s(?!(?:and|or|ja|und|och) )|\s-(?=\S)/;
const COLON = /::|：|:(?!\/\/|\d)/;
const WORD_CLASSES = 'n|v|adj|adv|prep|pron|conj|det|exclam';
const ARROW = /<?[-=]{1,2}>|[→⇒↔]|=+/;

export const COLON_SEPARATOR: Separator = { pattern: COLON };

/** From the surest down. */
const SEPARATORS: readonly Separator[] = [
  { pattern: ARROW },
  { pattern: DASH },
  COLON_SEPARATOR,
  { pattern: /\|/ },
  { pattern: /\s[/~]\s/ },
  { pattern: /;/, isBelieved: (parts) => meanWords(lefts(parts)) <= 2 },
  { pattern: /\.{4,}|\s(?:\.{3}|…)\s/, isBelieved: (parts) => meanWords(lefts(parts)) <= 2 },
  // A pronunciation in a dictionary's line: "able /ˈeɪbl/ having the skill".
  {
    pattern: /\s(?=[/[][^/[\]]+[/\]]\s*\S)/,
    isBelieved: (parts) => parts.length > 2 && meanWords(lefts(parts)) <= 1.5,
  },
  // Between two scripts a space is enough: "apple яблоко".
  {
    pattern:
      /(?<=^[ -\u024f]*[A-Za-zÀ-\u024f])\s(?=[\u0370-\u1cff\u3040-\ud7ff])|(?<=^[^A-Za-z]*[\u0370-\u1cff\u3040-\ud7ff])\s(?=[A-Za-z])/,
    isBelieved: (parts) => parts.length > 2,
  },
  // The part of speech in a learner's list: "abandon v. B2", "abate (v) to lessen".
  {
    pattern: new RegExp(
      `\\s(?=(?:${WORD_CLASSES})\\.(?:[\\s,/]|$)|\\((?:${WORD_CLASSES}|noun|verb|adjective|adverb)\\.?\\) +[^-–—:= ])`,
    ),
    isBelieved: (parts) =>
      nearlyAll(lefts(parts), (left) => startsLower(left) || (isOneWord(left) && parts.length > 20)),
  },
  {
    pattern: / {2,}/,
    isBelieved: (parts) => {
      const isAligned = new Set(parts.map(([left, , gap]) => left.length + gap.length)).size === 1;
      return (
        parts.length > 2 &&
        (meanWords(rights(parts)) >= 3 || (isAligned && new Set(parts.map(([, , gap]) => gap)).size > 1))
      );
    },
  },
  {
    pattern: /,\s/,
    isBelieved: (parts) =>
      parts.length > 2 &&
      (isGlossary(parts) || nearlyAll(lefts(parts), (left) => startsLower(left) && wordCount(left) <= 2)) &&
      shareOf(lefts(parts), isOneWord) > 0.6 &&
      !rights(parts).some((right) => /[!?]$/.test(right)),
  },
  {
    pattern: /-/,
    isBelieved: (parts) => isGlossary(parts) && nearlyAll(rights(parts), (right) => wordCount(right) > 2),
  },
  { pattern: /(?<=\S{4})\.\s/, isBelieved: isGlossary },
  // "Which planet is red? Mars", and with a star or a backtick as trivia bots have it.
  {
    pattern: /(?<=\?)[\s*`]+(?=[^\s(])/,
    isBelieved: (parts) =>
      parts.length > 2 &&
      meanWords(lefts(parts)) >= 3 &&
      meanWords(rights(parts)) <= 3 &&
      !rights(parts).some((right) => /[!?]$/.test(right)),
  },
  // One person's list may change its sign from line to line.
  {
    pattern: new RegExp([ARROW.source, DASH.source, COLON.source].join('|')),
    isBelieved: (parts) => meanWords(lefts(parts)) <= 1.5 && parts.length > 2,
  },
];

/** An answer is shorter than this, so a separator further on is none. */
const SEARCHED_LENGTH = 300;

/** A line's two sides. A sign inside brackets separates nothing. */
export function splitAt(text: string, { pattern }: Separator): Parts | undefined {
  const start = text.slice(0, SEARCHED_LENGTH);
  const match = pattern.exec(
    start.includes('(') ? start.replace(/\([^()]*\)/g, (note) => note.replace(/[^\w.()]/g, 'x')) : start,
  );
  if (!match || match.index === 0) return undefined;
  return [text.slice(0, match.index), text.slice(match.index + match[0].length).trim(), match[0]];
}

/** The sign between answer and clue, if nearly every line has the same. Of several, the one that comes first. */
export function findSeparator(textsFor: (has: (text: string) => boolean) => readonly string[]): Separator | undefined {
  let best: Separator | undefined;
  let [bestPlace, bestCount] = [Number.POSITIVE_INFINITY, 0];
  for (const separator of SEPARATORS) {
    const partsOf = (text: string): Parts | undefined => {
      const parts = splitAt(text, separator);
      return parts?.[1] && hasLetter(text) ? parts : undefined;
    };
    const texts = textsFor((text) => partsOf(text) !== undefined);
    const parts = texts.map(partsOf).filter((found) => found !== undefined);
    if (parts.length < 2 || separator.isBelieved?.(parts) === false) continue;
    // Among words with clues, a word without one is not a line of another shape.
    const areWords =
      parts.length >= 0.6 * texts.length &&
      meanWords(lefts(parts)) <= 1.5 &&
      !parts.every(isSubtitled) &&
      texts.every((text) => partsOf(text) || wordCount(text) <= (texts.length > 4 ? 2 : 1));
    if (!areWords && !nearlyAll(texts, partsOf)) continue;
    const place = lefts(parts).reduce((sum, left) => sum + left.trim().length, 0) / parts.length;
    const isBetter = place < 0.8 * bestPlace || (parts.length > bestCount && place < 1.5 * bestPlace);
    if (isBetter) [best, bestPlace, bestCount] = [separator, place, parts.length];
  }
  return best;
}
