import { type Row, withNeighbours } from '../table/table.ts';
import { isQuestion, meanWords, nearlyAll, wordCount } from '../traits.ts';
import { startsBlock } from './headings.ts';
import { withoutMarker } from './markers.ts';

const LABEL = /^\s*(?:(q|question|clue|hint|definition|meaning)|a|answer|word|term)\s*\d*\s*:\s*|^\s*:\s+/i;

const textOf = ({ cells }: Row): string => cells.join('\t');

/** Whether entries take two lines each: a word with its clue indented below, in blocks of two, or as Q: and A:. */
export function hasPairs(top: readonly Row[]): boolean {
  const pairs = top.flatMap((first, at) => {
    const second = top[at + 1];
    return at % 2 === 0 && second
      ? { first, second, isBlock: startsBlock(top[at - 1], first) && !startsBlock(first, second) }
      : [];
  });
  if (pairs.length < 2 || top.length % 2 === 1) return false;
  const all = (has: (first: string, second: string) => boolean): boolean =>
    pairs.every(({ first, second }) => has(textOf(first), textOf(second)));
  if (all((first, second) => LABEL.test(second) && (LABEL.test(first) || second.trimStart()[0] === ':'))) return true;
  const firsts = pairs.map(({ first }) => withoutMarker(textOf(first)) ?? textOf(first));
  const seconds = pairs.map(({ second }) => textOf(second));
  const explains =
    meanWords(firsts) <= 2 && meanWords(seconds) >= 3 && nearlyAll(seconds, (text) => wordCount(text) > 1);
  if (explains && all((first, second) => !/^\s/.test(first) && /^(?:\t| {2})/.test(second))) return true;
  const asks = pairs.length > 2 && firsts.every(isQuestion) && !seconds.some(isQuestion) && meanWords(seconds) <= 2;
  return asks || (explains && pairs.length > 2 && pairs.every(({ isBlock }) => isBlock));
}

/** Each two lines as a row of answer and clue. */
export function* pairedRows(rows: Iterable<Row>): Generator<Row> {
  let isSecond = false;
  for (const [, row, next] of withNeighbours(rows)) {
    if (!isSecond) {
      const [first, second] = [textOf(row), next ? textOf(next) : ''];
      const cells = [first, second].map((text) => text.replace(LABEL, ''));
      const isClueFirst = LABEL.exec(first)?.[1] !== undefined || isQuestion(first);
      yield { ...row, cells: isClueFirst ? cells.reverse() : cells };
    }
    isSecond = !isSecond;
  }
}
