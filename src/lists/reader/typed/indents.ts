import { type Row, withNeighbours } from '../table/table.ts';
import { isShort } from '../traits.ts';
import { withoutMarker } from './markers.ts';
import { decoratedName } from './titles.ts';

const isIndented = ({ cells: [first = ''] }: Row): boolean => /^(?:$|\t| {2})/.test(first);
const textOf = ({ cells }: Row): string => cells.join(' ').trim();

/** Whether each line at the margin is a heading, with several entries indented under it. */
export function hasIndentedGroups(top: readonly Row[]): boolean {
  const heads = [...withNeighbours(top.slice(0, -1))].filter(([, row]) => !isIndented(row));
  const [first] = top;
  if (!first || isIndented(first) || heads.length < 2 || top.length < 2.5 * heads.length) return false;
  const entries = top.filter(isIndented);
  // Lines indented under a word may as well be its meanings.
  const areWords =
    entries.filter((row) => isShort(withoutMarker(textOf(row)) ?? textOf(row))).length > entries.length / 2;
  return areWords && heads.every(([, row, after]) => isShort(textOf(row)) && (!after || isIndented(after)));
}

export function* groupedByIndent(rows: Iterable<Row>): Generator<Row> {
  let group: string | undefined;
  for (const row of rows) {
    const text = textOf(row);
    if (isIndented(row)) yield { line: row.line, cells: [text], group };
    else group = decoratedName(text) ?? withoutMarker(text) ?? text;
  }
}
