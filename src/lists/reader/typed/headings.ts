import type { Reading } from '../reading.ts';
import { type Row, withNeighbours } from '../table/table.ts';
import { hasLetter } from '../tidy.ts';
import {
  isAllCapitals,
  isShort,
  meanWords,
  nearlyAll,
  shareOf,
  startsLower,
  startsUpper,
  wordCount,
} from '../traits.ts';
import { decoratedName, isSectionName, MAX_HEADING_LENGTH, titleScore } from './titles.ts';

export interface TypedLine extends Row {
  readonly text: string;
  /** It has the number, the bullet or the clue that nearly every line has. */
  readonly hasShape: boolean;
}

/** What tells entries from the text around them. */
export type Shape = 'markers' | 'clues' | 'none';

type Around = [before: TypedLine | undefined, line: TypedLine, after: TypedLine | undefined];

export interface Headings {
  /** Nothing for an entry. */
  roleOf(...lines: Around): 'heading' | 'other' | undefined;
  /** The entries, each under its heading. */
  under(lines: Iterable<TypedLine>, reading: Reading): Iterable<TypedLine>;
  readonly isEmpty: boolean;
}

export const MAX_LINES_ABOVE = 5;
const RULE = /^[-=~_*]{3,}$/;

export function startsBlock(before: Row | undefined, { line }: Row): boolean {
  return before === undefined || line > before.line + 1;
}

/** Finds the title and the headings among the top lines of a list, and so how the later ones will look. */
export function findHeadings(top: readonly TypedLine[], shape: Shape): Headings {
  const arounds = [...withNeighbours(top)];
  const inside = arounds
    .filter(([before, line]) => !startsBlock(before, line) && hasLetter(line.text))
    .map(([, line]) => line);
  const hasBlocks = inside.length >= top.length / 3;
  const entries = (hasBlocks ? inside : top.slice(1)).map(({ text }) => text);
  const [isLowerCase, hasCapitals] = [nearlyAll(entries, startsLower), entries.some(isAllCapitals)];
  const standsOut = ({ text }: TypedLine): boolean =>
    (isLowerCase && startsUpper(text)) || (!hasCapitals && text.length > 4 && isAllCapitals(text));
  const isNamed = ({ text }: TypedLine): boolean => decoratedName(text) !== undefined || isSectionName(text);
  const namesAreFew = shareOf(top, (line) => !line.hasShape && isNamed(line)) <= 0.5;
  const opensWithName = top.slice(0, 2).some(isNamed) && top.filter(isNamed).length > 1;
  const openers = arounds.filter(
    ([before, line, after]) => startsBlock(before, line) && after && !startsBlock(line, after),
  );
  const blocksHaveHeads =
    hasBlocks && openers.length > 1 && openers.every(([, line]) => isShort(line.text) && standsOut(line));

  const isAlone = (...[before, line, after]: Around): boolean =>
    startsBlock(before, line) &&
    after !== undefined &&
    startsBlock(line, after) &&
    isShort(line.text) &&
    !startsLower(line.text);
  const alone = arounds.filter((around) => isAlone(...around));
  // Each stands by itself above a block of several lines.
  const headsStandAlone = alone.length > 1 && alone.length === openers.length && alone[0]?.[1] === top[0];
  const isInSections =
    top[0]?.hasShape === false && (standsOut(top[0]) || openers.filter(([, line]) => !line.hasShape).length > 1);

  function isHeading(...[before, line, after]: Around): boolean {
    if (!after || line.text.length > MAX_HEADING_LENGTH || !hasLetter(line.text)) return false;
    if (RULE.test(after.text) && !startsBlock(line, after) && startsBlock(before, line)) return true;
    const isSetOff = startsBlock(before, line);
    if (namesAreFew && isNamed(line) && (isSetOff || opensWithName || shape !== 'none')) {
      // "Chapter 11" is an answer above "Apollo 13".
      if (after.hasShape || !isSectionName(line.text) || !/ \d+$/.test(after.text) || isNamed(after)) return true;
    }
    if (headsStandAlone && isAlone(before, line, after)) return true;
    if (shape === 'none') return isSetOff && blocksHaveHeads && standsOut(line);
    if (!after.hasShape) return false;
    if (wordCount(line.text) > 5 || /[.!?]$/.test(line.text)) return false;
    if (shape === 'markers') return isSetOff || /^\s*\(?1\D/.test(after.cells[0] ?? '');
    return isInSections && (standsOut(line) || (isSetOff && hasBlocks && !startsLower(line.text)));
  }

  const lastAbove = top[linesAbove(top, shape, standsOut) - 1]?.line ?? 0;
  function roleOf(...around: Around): 'heading' | 'other' | undefined {
    const [before, line] = around;
    if (line.hasShape && line.line > lastAbove) return undefined;
    if (RULE.test(line.text) && before) return 'other';
    if (isHeading(...around)) return 'heading';
    // Around a numbered list there are instructions.
    const isRemark =
      shape === 'markers' && startsBlock(before, line) && hasLetter(line.text) && wordCount(line.text) > 1;
    return line.line <= lastAbove || isRemark ? 'other' : undefined;
  }

  const headings = arounds.filter((around) => roleOf(...around) === 'heading').map(([, line]) => line);
  const [first, second] = headings;
  // A heading over everything, or right over another, is the title.
  const isTitle =
    first === top[0] &&
    first &&
    (second
      ? top.filter(({ text }) => hasLetter(text))[1] === second
      : decoratedName(first.text) === undefined || titleScore(first.text) > 0);
  return {
    roleOf,
    isEmpty: headings.length === 0 && lastAbove === 0 && shape !== 'markers',
    *under(lines, reading) {
      let heading: string | undefined;
      let outer: string | undefined;
      let isBelowEntries = false;
      for (const around of withNeighbours(lines)) {
        const [, line] = around;
        const role = roleOf(...around);
        if (line.group !== outer) [outer, heading] = [line.group, undefined];
        if (!role) {
          isBelowEntries = true;
          if (heading) reading.decide('headings');
          yield heading ? { ...line, group: heading } : line;
        } else if (role === 'heading' && !(isTitle && line.line === first.line)) {
          heading = decoratedName(line.text) ?? line.text;
        } else if (!RULE.test(line.text)) {
          if (isBelowEntries) reading.decide('lines-left-out', line.line);
          else reading.passOver(line.line, decoratedName(line.text) ?? line.text);
        }
      }
    },
  };
}

/** How many lines come before the list itself. */
function linesAbove(top: readonly TypedLine[], shape: Shape, standsOut: (line: TypedLine) => boolean): number {
  const [first] = top;
  if (!first || top.length < 3) return 0;
  const firstShaped = top.findIndex(({ hasShape }) => hasShape);
  if (shape === 'markers') return firstShaped <= MAX_LINES_ABOVE ? firstShaped : 0;

  const gaps = top.flatMap((line, at) => (at > 0 && startsBlock(top[at - 1], line) ? at : []));
  const [gap = top.length] = gaps;
  const score = titleScore(first.text);
  const below = top.slice(Math.min(gap, MAX_LINES_ABOVE) === gap && gap < top.length ? gap : 1);
  const texts = below.map(({ text }) => text);
  if (shareOf(texts, (text) => titleScore(text) > 0) > 0.5 || below.length < 2) return 0;
  const words = wordCount(first.text);
  const areWords = meanWords(texts) <= 1.5;
  const isSetOff = gap <= MAX_LINES_ABOVE && gap < top.length && gaps.length <= below.length / 2;
  if (
    isSetOff &&
    top.slice(1, gap).every(({ text, hasShape }) => !hasShape && wordCount(text) > 1) &&
    (gap === 1 || !first.hasShape)
  ) {
    if (score > 0 && (words > 1 || startsUpper(first.text)) && (!first.hasShape || score > 1)) return gap;
    const differs =
      shape === 'clues'
        ? words > 1 || standsOut(first)
        : areWords && !startsLower(first.text) && (words > 2 || (standsOut(first) && words + below.length > 3));
    if (gap === 1 && !first.hasShape && differs) return 1;
  }
  if (first.hasShape || words < 2) return 0;
  const isAboveWords = shape === 'clues' || areWords;
  // "Animal words" is a title, and "Spelling bee" an answer.
  const endsAsTitle = /\d/.test(first.text) || titleScore(first.text.split(' ').at(-1) ?? '') > 0;
  return isAboveWords && (score > 1 || (score > 0 && ((standsOut(first) && endsAsTitle) || gap === 1))) ? 1 : 0;
}
