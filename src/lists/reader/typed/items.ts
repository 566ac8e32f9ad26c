import { MAX_ANSWER_LENGTH } from '../limits.ts';
import { isRowOfItems } from '../table/grid.ts';
import { isOneWord, nearlyAll, shareOf, startsLower, startsUpper } from '../traits.ts';

const NUMBERED = /(?:^|\s)(?=\d{1,3}[.)]\s)/;
const SIGNS = [/[;；]/, /[,，、،]/, /[|•·]/, / {2,}/];
const LAST_OF_MANY = /^\s*(?:and|ja|e|y|und|et|och|&)\s+/;
/** In words. */
const LONGEST_PHRASE = 15;

type Split = (text: string) => string[];

function splitter(sign: RegExp): Split {
  // A sign inside a note's brackets separates nothing.
  const outsideBrackets = new RegExp(`${sign.source}(?![^()]{0,80}\\))`);
  return (text) => {
    const items = text.split(outsideBrackets).filter((item) => item.trim() !== '');
    const last = items.pop()?.replace(/\.\s*$/, '');
    return last === undefined ? [] : [...items, items.length > 1 ? last.replace(LAST_OF_MANY, '') : last];
  };
}

const bare = (items: readonly string[]): string[] => items.map((item) => item.replace(/\(.*/, '').trim());

/** "1. otter   5. badger", but not "1. run - 1. to move fast 2. to manage". */
export function hasNumberedItems(texts: readonly string[]): boolean {
  const byNumbers = splitter(NUMBERED);
  const numbered = texts.filter((text) => {
    const items = /^\d/.test(text) ? byNumbers(text) : [];
    return items.length > 1 && !/[-–—:=]\s*$/.test(items[0] ?? '');
  });
  return numbered.length > 0 && numbered.length >= 0.6 * texts.length;
}

/** How to split lines that each hold several answers. Phrases with commas are longer, or fewer to a line. */
export function findItems(texts: readonly string[], isOneAHeading = false): Split | undefined {
  if (hasNumberedItems(texts)) return splitter(NUMBERED);

  const [first = ''] = texts;
  const split = SIGNS.map(splitter).find((candidate) => {
    const rows = texts.map((text) => bare(candidate(text)));
    if (texts.length === 1)
      return isRowOfItems(rows[0] ?? []) && !(/\.$/.test(first) && !startsLower(first) && rows[0]?.length === 3);
    if (shareOf(rows.flat(), isOneWord) < 0.8 || texts.some((text) => /[!?]$/.test(text))) return false;
    const isWrapped = texts.slice(0, -1).every((text) => /[,;]$/.test(text)) && rows.flat().length >= 2 * texts.length;
    const isInColumns = texts.length > 1 && texts.every((text) => / {2}/.test(text));
    const least = isOneAHeading || isInColumns ? 3 : 4;
    return isWrapped || nearlyAll(rows.slice(0, -1), (items) => items.length >= least);
  });
  if (split) return split;
  if (texts.length > 1 || !first.includes(' ') || /[.,!?]/.test(first)) return undefined;
  // A phrase is shorter, or has small words that come again.
  const words = first.split(/\s+/);
  const areAllNew = words.length > LONGEST_PHRASE && new Set(words).size === words.length && !startsUpper(first);
  return first.length > MAX_ANSWER_LENGTH || areAllNew ? splitter(/\s/) : undefined;
}

/** How to split the right side of "Animals: cat, dog, fox". In "big: large, huge, great" it is a clue. */
export function findListedItems(rows: readonly (readonly string[])[]): Split | undefined {
  if (rows.length === 0 || rows.some(([name = '']) => startsLower(name))) return undefined;
  return SIGNS.map(splitter).find((split) => {
    const lists = rows.map(([, list = '']) => bare(split(list)));
    return nearlyAll(lists, isRowOfItems) && shareOf(lists.flat(), isOneWord) >= 0.7;
  });
}
