import type { Row } from '../table/table.ts';
import { isOneWord, nearlyAll, shareOf, startsUpper } from '../traits.ts';

const COUNT = /\s+(?:\(?\d[\d.,]*(?:e-?\d+)?%?\)?\s*){1,3}$/i;
/** So many different words, each with a number, are no list of names like Apollo 11. */
const LONG_LIST = 20;

export function withoutCount(text: string): string | undefined {
  const tail = text.slice(-40);
  const at = tail.search(COUNT);
  return at < 0 ? undefined : text.slice(0, text.length - tail.length + at);
}

/** Whether lines are words with how often each was met. "Route 66, Area 51, Apollo 11" are names, though they descend. */
export function hasCounts(texts: readonly string[]): boolean {
  const counted = texts.flatMap((text) => {
    const word = withoutCount(text);
    return word ? { word, count: Number.parseFloat(text.slice(word.length).replace(/[(,]/g, '')) } : [];
  });
  if (counted.length < 2 || !nearlyAll(texts, withoutCount)) return false;
  const words = counted.map(({ word }) => word);
  if (new Set(words).size < 0.9 * words.length) return false;
  const descends = counted.every(({ count }, at) => count <= (counted[at - 1]?.count ?? count));
  const areNames = shareOf(words, startsUpper) > 0.5;
  if (counted.length >= LONG_LIST)
    return descends || (nearlyAll(words, isOneWord) && (!areNames || counted.length > 5 * LONG_LIST));
  if (areNames) return descends && counted.length >= 8;
  return counted.length > 2 && (descends || (counted.length > 4 && words.every(isOneWord)));
}

const fieldsOf = (text: string): string[] => text.trim().split(/\s+/);

/** "2 4239632 be v": a frequency table with only spaces between its columns, two of which are numbers. */
export function hasSpacedColumns(texts: readonly string[]): boolean {
  const rows = texts.map(fieldsOf);
  const [first = []] = rows;
  if (rows.length < 4 || first.length < 4 || rows.some((row) => row.length !== first.length)) return false;
  return first.filter((_, at) => rows.every((row) => /^\d+(?:\.\d+)?$/.test(row[at] ?? ''))).length > 1;
}

export function* spacedRows(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) yield { ...row, cells: fieldsOf(row.cells.join(' ')) };
}
