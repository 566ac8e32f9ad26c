import { hasLetter } from '../tidy.ts';
import { isOneWord, isShort, nearlyAll, repeatsFew, startsUpper } from '../traits.ts';
import { withoutMarker } from '../typed/markers.ts';
import { isNumberOrDate } from './cell-kinds.ts';
import { recogniseName } from './column-names.ts';
import { namesSections } from './header.ts';
import { languageNamed } from './language-names.ts';
import { columnOf, filledCells, type Row, widthOf } from './table.ts';

const isItem = (cell: string): boolean => isShort(cell) && hasLetter(cell) && !isNumberOrDate(cell.trim());

/** Whether one row is a list: "otter, badger, heron", but neither "cat, Purrs, Pets" nor "Ready, steady, go!". */
export function isRowOfItems(cells: readonly string[]): boolean {
  if (cells.length < 3 || !nearlyAll(cells, isItem) || /[!?]\s*$/.test(cells.at(-1) ?? '')) return false;
  return cells.length > 3 || (new Set(cells.map(startsUpper)).size === 1 && !cells[2]?.endsWith('.'));
}

/** Whether cells with no header are all answers, set in columns only to save room. */
export function isGrid(rows: readonly Row[], delimiter: string | null): boolean {
  const filled = rows.map(filledCells);
  const cells = filled.flat();
  if (rows.length === 1) return isRowOfItems(cells) && (cells.length > 3 || delimiter !== '\t');
  if (cells.length < 1.5 * rows.length) return false;
  if (nearlyAll(cells, (cell) => /^\s*\d/.test(cell) && withoutMarker(cell) !== undefined)) return true;
  // Four full columns in a text file may as well be four languages, but a list that was poured into them ends short.
  const width = cells.length / rows.length;
  const endsShort = (filled.at(-1)?.length ?? 0) < width && filled.slice(0, -1).every((row) => row.length >= 4);
  const isWide =
    width >= (delimiter ? 5 : 4) ||
    endsShort ||
    isAlphabetical(filled) ||
    (width >= 3.5 && new Set(filled.map((row) => row.length)).size > 2);
  return isWide && nearlyAll(cells, (cell) => isItem(cell) && isOneWord(cell)) && !anyColumnRepeats(rows);
}

/** In order across the rows or down the columns, which words and their clues never are. */
function isAlphabetical(rows: readonly (readonly string[])[]): boolean {
  const down = (rows[0] ?? []).flatMap((_, column) => rows.flatMap((row) => row[column] ?? []));
  const isInOrder = (cells: readonly string[]): boolean =>
    cells.every((cell, at) => (cells[at - 1] ?? '').toLowerCase() < cell.toLowerCase());
  return down.length >= 12 && (isInOrder(rows.flat()) || isInOrder(down));
}

/** Whether each column is a list of its own under the name of its category. */
export function hasListColumns(names: readonly string[], body: readonly Row[]): boolean {
  const header = { line: 0, cells: names };
  if (namesSections(header)) return true;
  const labels = filledCells(header);
  if (
    labels.length < 2 ||
    labels.some((label) => (recogniseName(label)?.role ?? 'any') !== 'any') ||
    anyColumnRepeats(body)
  )
    return false;
  if (!body.flatMap(filledCells).every(isItem)) return false;
  // Columns that belong together end together. A column with gaps in it is one of clues.
  const ends = names.map((_, column) => body.findLastIndex(({ cells }) => cells[column]?.trim()) + 1);
  const hasGaps = ends.some((end, column) => columnOf(body, column).length < end);
  const isRagged = new Set(ends.filter(Boolean)).size > 1 && !hasGaps;
  const arePlurals = labels.filter((label) => /[^s]s\s*$/i.test(label)).length > labels.length / 2;
  return (isRagged || (arePlurals && labels.length > 2)) && !labels.some(languageNamed);
}

function anyColumnRepeats(rows: readonly Row[]): boolean {
  return Array.from({ length: widthOf(rows) }).some((_, column) => repeatsFew(columnOf(rows, column)));
}
