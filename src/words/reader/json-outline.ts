import { MAX_ENTRIES, MAX_NESTING } from './limits.ts';
import { Refusal } from './word-file-error.ts';

/** An array that is not inside another one. */
export interface ArrayOutline {
  /** The source of the key it is under, quotes included. */
  readonly key: string;
  readonly start: number;
  end: number;
  readonly itemLines: number[];
}

const MAX_ARRAYS = 100_000;

/**
 * Finds the arrays and the line of each item, which JSON.parse does not tell. Checking syntax is left to it,
 * but it runs out of memory on endless nesting, so that is refused here.
 */
export function outlineArrays(text: string): ArrayOutline[] {
  const arrays: ArrayOutline[] = [];
  let open: ArrayOutline | undefined;
  let itemDepth = 0;
  let awaitsItem = false;
  let depth = 0;
  let line = 1;
  let values = 0;
  let stringStart = 0;
  let stringEnd = 0;

  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') line++;
    if (character === '\n' || character === ' ' || character === '\t') continue;
    if (awaitsItem && character !== ']') open?.itemLines.push(line);
    awaitsItem = false;

    if (character === '"') {
      stringStart = at;
      at = closingQuote(text, at);
      stringEnd = at + 1;
    } else if (character === ',') {
      values++;
      awaitsItem = open !== undefined && depth === itemDepth;
    } else if (character === '[' || character === '{') {
      values++;
      depth++;
      if (character === '[' && !open) {
        open = { key: text.slice(stringStart, stringEnd), start: at, end: text.length, itemLines: [] };
        arrays.push(open);
        itemDepth = depth;
        awaitsItem = true;
      }
      if (depth > MAX_NESTING || arrays.length > MAX_ARRAYS) throw new Refusal({ type: 'not-a-list' });
    } else if (character === ']' || character === '}') {
      if (open && depth === itemDepth) {
        open.end = at + 1;
        open = undefined;
      }
      depth--;
    }
    if (values > MAX_ENTRIES) throw new Refusal({ type: 'too-large' });
  }
  return arrays;
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
