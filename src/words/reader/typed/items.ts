import { MAX_ANSWER_LENGTH } from '../limits.ts';
import { isRowOfItems } from '../table/grid.ts';
import { isOneWord, nearlyAll, shareOf, startsLower } from '../traits.ts';

const NUMBERED = /(?:^|\s)(?=\d{1,3}[.)]\s)/;
const SIGNS = [/[;；]/, /[,，、،]/, /[|•·]/, / {2,}/];
const LAST_OF_MANY = /^\s*(?:and|ja|e|y|und|et|och|&)\s+/;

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

/** How to split lines that each hold several answers. Phrases with commas are longer, or fewer to a line. */
export function findItems(texts: readonly string[], isOneAHeading = false): Split | undefined {
  const byNumbers = splitter(NUMBERED);
  const numbered = texts.filter((text) => /^\d/.test(text) && byNumbers(text).length > 1);
  if (numbered.length > 0 && numbered.length >= 0.6 * texts.length) return byNumbers;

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
  // Too long to be a phrase.
  return texts.length === 1 && first.length > MAX_ANSWER_LENGTH && first.includes(' ') && !/[.,!?]/.test(first)
    ? splitter(/\s/)
    : undefined;
}

/** How to split the right side of "Animals: cat, dog, fox". In "big: large, huge, great" it is a clue. */
export function findListedItems(rows: readonly (readonly string[])[]): Split | undefined {
  if (rows.length === 0 || rows.some(([name = '']) => startsLower(name))) return undefined;
  return SIGNS.map(splitter).find((split) => {
    const lists = rows.map(([, list = '']) => bare(split(list)));
    return nearlyAll(lists, isRowOfItems) && shareOf(lists.flat(), isOneWord) >= 0.7;
  });
}
