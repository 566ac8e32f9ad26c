import type { Reading } from '../reading.ts';
import { type CellTable, filledCells, filledRows, type Row, withNeighbours } from '../table/table.ts';
import { hasLetter } from '../tidy.ts';
import { isBlank, isOneWord, nearlyAll, shareOf, startsLower } from '../traits.ts';
import { hasBlanks, withoutBlank } from './blanks.ts';
import { hasCounts, hasSpacedColumns, spacedRows, withoutCount } from './counts.ts';
import { findHeadings, MAX_LINES_ABOVE, startsBlock, type TypedLine } from './headings.ts';
import { groupedByIndent, hasIndentedGroups } from './indents.ts';
import { findItems, findListedItems, hasNumberedItems } from './items.ts';
import { countsUp, withoutCounter, withoutMarker } from './markers.ts';
import { hasPairs, pairedRows } from './pairs.ts';
import { hasQuestions, tableOfQuestions } from './questions.ts';
import { COLON_SEPARATOR, findSeparator, splitAt } from './separators.ts';
import { decoratedName, isSectionName, titleScore } from './titles.ts';

type Trim = (text: string) => string | undefined;

const MARKER_CELL = /^\s*(?:\(?\d{1,6}[.)]|[^\w\s"'([¿¡À-ῼ぀-퟿]|o)\s*$/;
// The lines of an array in a program, or of a list with a comma after each word.
const WRAPPED = /^(?:"([^"]*)"|'(.*)'|“(.*)”)\s*[,;]?$|^([^,;]+)[,;]$/;

/**
 * Finds the columns that someone typed into a table of one column: a number, the answer, a sign, the clue.
 * Gives nothing where there is no such shape, and the table is read as it is.
 */
export function splitTyped(
  table: CellTable,
  sample: { top: readonly Row[]; all: readonly Row[] },
  reading: Reading,
): CellTable | undefined {
  if (!sample.all.every(isOneCell)) return undefined;
  if (hasQuestions(sample.top)) return tableOfQuestions(filledRows(table.rows()), reading);
  if (hasPairs(sample.top)) {
    reading.decide('pairs');
    return { rows: () => pairedRows(filledRows(table.rows())), origin: 'data', names: null };
  }

  if (hasIndentedGroups(sample.top)) {
    reading.decide('headings');
    return { rows: () => groupedByIndent(filledRows(table.rows())), origin: 'typed' };
  }

  if (hasSpacedColumns(sample.all.map(textOf))) {
    reading.delimiter = ' ';
    return { rows: () => spacedRows(table.rows()), origin: 'data', names: null };
  }

  const isNumberedAcross = hasNumberedItems(sample.all.map(textOf));
  const unmark = isNumberedAcross ? undefined : findMarkers(sample.all);
  const entryTexts = (has: (text: string) => unknown): string[] =>
    unmark
      ? sample.all.flatMap((row) => unmark(textOf(row)) ?? [])
      : withoutSurroundings(sample.all, (row) => has(textOf(row))).map(textOf);

  const unwrap = isWrapped(entryTexts(withoutWrapping)) ? withoutWrapping : undefined;
  const unblank = hasBlanks(unmark ? entryTexts(withoutBlank) : sample.all.map(textOf)) ? withoutBlank : undefined;
  const separator =
    unwrap || unblank || isNumberedAcross
      ? undefined
      : isLabelledList(sample.all)
        ? COLON_SEPARATOR
        : findSeparator(entryTexts);
  const uncount = !separator && hasCounts(entryTexts(withoutCount)) ? withoutCount : undefined;
  const sidesOf = (text: string): string[] => (separator && splitAt(text, separator)?.slice(0, 2)) || [text];
  const hasSides = (text: string): boolean => Boolean(sidesOf(text)[1]);
  const sided = entryTexts(hasSides).filter(hasSides);
  const isSeparatorSure = separator && !separator.isBelieved;
  const listed = isSeparatorSure ? findListedItems(sided.map(sidesOf)) : undefined;
  const items =
    uncount || isSeparatorSure
      ? undefined
      : findItems(
          entryTexts((text) => /[,;]/.test(text)),
          new Set(sample.all.map(({ group }) => group)).size === sample.all.length,
        );
  const hasThreeParts = isSeparatorSure && nearlyAll(sided, (text) => hasSides(sidesOf(text)[1] ?? ''));

  const shape = unmark ? 'markers' : separator || items ? 'clues' : 'none';
  const lineOf = (row: Row): TypedLine => {
    const unmarked = unmark?.(textOf(row));
    const text = unmarked ?? textOf(row);
    const hasShape = unmark
      ? unmarked !== undefined
      : items
        ? items(text).length > 1
        : hasSides(text) && !isSectionName(text);
    return { line: row.line, cells: row.cells, group: row.group, text, hasShape };
  };
  const headings = findHeadings(sample.top.map(lineOf), shape);
  const isIndented = sample.all.some(({ cells }) => cells.length > 1 && isBlank(cells[0] ?? ''));
  if (shape === 'none' && !unwrap && !unblank && !uncount && headings.isEmpty && !isIndented) return undefined;

  if (unmark) reading.decide('markers');
  if (unwrap && !items) reading.decide('wrapping');
  if (unblank) reading.decide('blanks');
  if (uncount) reading.decide('counts');
  if (listed) reading.decide('headings');
  if (separator && !listed && !items)
    reading.decide('separator', splitAt(sided[0] ?? '', separator)?.[2].trim() || '␣');

  function rowOf({ line, text, group }: TypedLine): Row {
    if (items) return { line, cells: items(text), group };
    const [left = '', right] = sidesOf(text);
    if (right === undefined) return { line, cells: [(unwrap ?? unblank ?? uncount)?.(text) ?? text], group };
    if (listed) return { line, cells: listed(right), group: left };
    return { line, cells: hasThreeParts ? [left, ...sidesOf(right)] : [left, right], group };
  }
  function* lines(): Generator<TypedLine> {
    for (const row of filledRows(table.rows())) yield lineOf(row);
  }
  return {
    *rows() {
      for (const line of headings.under(lines(), reading)) yield rowOf(line);
    },
    spread: sample.all.slice(sample.top.length).map(lineOf).map(rowOf),
    origin: 'data',
    names: separator && !listed && !items ? undefined : null,
    isGrid: Boolean(listed ?? items),
  };
}

/** Tabs that indent a line, or follow its number, do not make columns. */
function isOneCell(row: Row): boolean {
  if (row.cells.length === 1) return true;
  const [first = '', ...others] = filledCells(row);
  return others.length === 0 || (others.length === 1 && MARKER_CELL.test(first));
}

function textOf(row: Row): string {
  if (row.cells.length === 1) return (row.cells[0] as string).trim();
  const [first = '', ...others] = filledCells(row);
  return (
    others.length > 0 && MARKER_CELL.test(first) ? `${/\d/.test(first) ? first : '•'} ${others[0]}` : first
  ).trim();
}

/** "Spelling words: cat, dog, hen", and nothing else. */
function isLabelledList([row, second]: readonly Row[]): boolean {
  const sides = row && !second && splitAt(textOf(row), COLON_SEPARATOR);
  return Boolean(sides && findListedItems([sides]));
}

function findMarkers(rows: readonly Row[]): Trim | undefined {
  const counts = countsUp(rows.map(({ cells }) => cells.at(-1) ?? '').filter(hasLetter));
  const trim: Trim = counts ? (text) => withoutMarker(text) ?? withoutCounter(text) : withoutMarker;
  const isMarked = (row: Row): boolean => hasLetter(trim(textOf(row)) ?? '');
  const firstMarked = rows.findIndex(isMarked);
  const entries = withoutSurroundings(rows.slice(firstMarked <= MAX_LINES_ABOVE ? firstMarked : 0), isMarked, true);
  const marked = rows.filter(isMarked).length;
  const isMost = marked >= 2 && marked >= 0.4 * rows.filter((row) => hasLetter(textOf(row))).length;
  return isMost && nearlyAll(entries, isMarked) ? trim : undefined;
}

/** The lines that should have a shape if the list has it: not its title, its headings or the blanks of a worksheet. */
function withoutSurroundings(rows: readonly Row[], hasShape: (row: Row) => unknown, isSure = false): Row[] {
  const arounds = [...withNeighbours(rows)].filter(
    ([, row]) => hasLetter(textOf(row)) && (!textOf(row).includes('__') || (isSure && hasShape(row))),
  );
  const hasBlocks = shareOf(arounds, ([before, row]) => startsBlock(before, row)) <= 0.67;
  return arounds
    .filter(([before, row, after]) => {
      const text = textOf(row);
      if (hasShape(row)) return true;
      if (decoratedName(text) !== undefined || isSectionName(text) || (!before && titleScore(text) > 0)) return false;
      if (isSure && after && /^\(?1\D/.test(textOf(after))) return false;
      const isSetOff = before ? startsBlock(before, row) : after && startsBlock(row, after);
      return !(isSetOff && (hasBlocks || !before) && (isSure || !startsLower(text)));
    })
    .map(([, row]) => row);
}

function withoutWrapping(text: string): string | undefined {
  return WRAPPED.exec(text.slice(0, 300))
    ?.slice(1)
    .find((inside) => inside !== undefined);
}

/** Quotes around sayings belong to them, and so do the commas that end lines of verse. */
function isWrapped(texts: readonly string[]): boolean {
  const inner = texts.flatMap((text) => withoutWrapping(text) ?? []);
  if (inner.length < 2 || !nearlyAll(texts.slice(0, -1), withoutWrapping)) return false;
  return shareOf(inner, isOneWord) > 0.6 || nearlyAll(texts.slice(0, -1), (text) => /["'],$/.test(text));
}
