import { hasLetter } from '../tidy.ts';
import { isAllCapitals, isShort, meanWords, nearlyAll, startsLower, startsUpper, wordCount } from '../traits.ts';
import { isSectionName } from '../typed/titles.ts';
import { isNumberOrDate } from './cell-kinds.ts';
import { isWeak, recogniseName } from './column-names.ts';
import { languageNamed } from './language-names.ts';
import { columnOf, filledCells, type Origin, type Row } from './table.ts';

const MAX_ROWS_ABOVE = 15;
const MAX_WIDE_ROWS_ABOVE = 3;

/** The row that names the columns, among the top rows of a table. */
export function findHeader(top: readonly Row[], origin: Origin): Row | undefined {
  const certain =
    top.slice(0, MAX_WIDE_ROWS_ABOVE + 1).find((row, at) => headsEmptyColumns(row, top.slice(at + 1))) ??
    findCertainHeader(top);
  if (certain) return certain;
  const rows = top.filter((row) => row.cells[0]?.trim() !== '#');
  if (rows[0] && headsRowNumbers(rows[0], rows.slice(1))) return rows[0];
  const first = rows.find((row) => filledCells(row).length > 1);
  if (first && isAtTop(first, rows)) {
    const body = rows.slice(rows.indexOf(first) + 1);
    if (hasKnownName(first) || namesSections(first) || standsOut(first, body) || namesLanguages(first, body))
      return first;
  }
  return origin === 'spreadsheet' ? (findLoneHeader(rows) ?? findLoneLanguage(rows)) : undefined;
}

/** The row that names the answer column and another one, with at most a few title rows above it. */
export function findCertainHeader(rows: readonly Row[]): Row | undefined {
  let best: Row | undefined;
  let bestScore = 0;
  let wideRowsAbove = 0;
  for (const row of rows.slice(0, MAX_ROWS_ABOVE + 1)) {
    const cells = filledCells(row);
    if (cells.length < 2) continue;
    const names = cells.flatMap((cell) => recogniseName(cell) ?? []);
    const roles = new Set(names.map((name) => name.role));
    const exactNames = names.filter((name) => name.exact).length;
    // Below a row that could be data, "last word, good question" is data too.
    const isConvincing = wideRowsAbove === 0 || exactNames >= 2;
    if (roles.has('answer') && roles.size > 1 && isConvincing && exactNames + 1 > bestScore) {
      best = row;
      bestScore = exactNames + 1;
    }
    if (bestScore > 2 || ++wideRowsAbove > MAX_WIDE_ROWS_ABOVE) break;
  }
  return best;
}

/** "Animal, Clue", "Word, Year" or "key, value", but not "word, A unit of speech". */
function hasKnownName(row: Row): boolean {
  const cells = filledCells(row);
  const names = cells.map(recogniseName);
  if (cells.some((cell) => isNumberOrDate(cell.trim()) && cells.length < 4)) return false;
  if (names.every((name) => (name?.role === 'any' && name.exact) || isWeak(name))) return true;
  if (names.some(isWeak) && cells.every((cell) => startsUpper(cell) && wordCount(cell) === 1)) return true;
  return names.some((name, position) => {
    if (!name?.exact || !['answer', 'clue', 'category'].includes(name.role)) return false;
    return cells.every(
      (cell) => wordCount(cell) <= (position === 0 && cells.length < 3 ? 1 : 2 + Number(cells.length > 3)),
    );
  });
}

/** "Spelling words, Monday, Tuesday" over words with room beside them for a pupil to write. */
function headsEmptyColumns(row: Row, body: readonly Row[]): boolean {
  const labels = filledCells(row);
  if (labels.length < 3 || body.length < 3 || !labels.every(isShort)) return false;
  return (
    body.every((below) => filledCells(below).filter(hasLetter).length <= 1) &&
    recogniseName(labels[0] ?? '')?.role === 'answer'
  );
}

/** pandas and R number the rows in a first column that has no name. */
function headsRowNumbers({ cells: [corner, name] }: Row, body: readonly Row[]): boolean {
  const first = Number(body[0]?.cells[0] || Number.NaN);
  return (
    corner === '' && name !== undefined && first <= 1 && body.every(({ cells }, at) => cells[0] === String(first + at))
  );
}

/** "Week 1, Week 2" or "Easy, Hard": each column is a list of its own. */
export function namesSections(row: Row): boolean {
  const cells = filledCells(row);
  const isLevel = (cell: string): boolean => /^(easy|medium|hard)$/i.test(cell.trim());
  return cells.length > 1 && cells.every((cell) => isSectionName(cell) || isLevel(cell));
}

/** "English, Spanish", but not a list of languages, which starts "English, inglés" or goes on "French, German". */
export function namesLanguages(row: Row, body: readonly Row[]): boolean {
  const languagesIn = (cells: readonly string[]): Set<string> =>
    new Set(cells.flatMap((cell) => languageNamed(cell) ?? []));
  const cells = filledCells(row);
  if (body.length === 0 || cells.filter(isShort).length < 2) return false;
  const [first = '', second = ''] = cells.filter((cell) => !recogniseName(cell)?.exact);
  if (!isShort(first) || !isShort(second) || languagesIn(cells).size < 2) return false;
  return body.slice(0, 2).some((below) => languagesIn(filledCells(below)).size === 0);
}

/** Unknown names still differ from what is under them: words over numbers, capitals over small letters. */
function standsOut(row: Row, body: readonly Row[]): boolean {
  const labels = filledCells(row).map((cell) => cell.trim());
  if (body.length === 0 || !labels.every((label) => isShort(label) && hasLetter(label) && !isNumberOrDate(label)))
    return false;
  if (
    labels.some((label) => /^[a-z]+(?:_[a-z\d]+)+$/i.test(label)) &&
    !body.some(({ cells }) => cells.join().includes('_'))
  )
    return true;
  const columns = row.cells
    .map((label, column) => ({ label: label.trim(), cells: columnOf(body, column) }))
    .filter(({ label, cells }) => label !== '' && cells.length > 0);
  if (columns.some(({ cells }) => cells.length > 1 && cells.every(isNumberOrDate))) return true;
  const differs = ({ label, cells }: (typeof columns)[number]): boolean =>
    (startsUpper(label) && nearlyAll(cells, startsLower)) ||
    (startsLower(label) && cells.length > 3 && cells.every(startsUpper)) ||
    (label.length > 3 && isAllCapitals(label) && !cells.some(isAllCapitals));
  const [first, ...others] = columns;
  if (body.length < (others.length > 1 ? 2 : 3) || !first || others.length === 0 || !differs(first)) return false;
  return others.every((column) => differs(column) || meanWords(column.cells) > 2 * wordCount(column.label) + 1);
}

/** "Word" alone on a row, which only a spreadsheet's file can mean as a header. */
export function findLoneHeader(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, MAX_WIDE_ROWS_ABOVE + 1).find((row) => {
    const [cell = '', ...others] = filledCells(row);
    const name = recogniseName(cell);
    const isName = name?.exact || (isWeak(name) && startsUpper(cell) && wordCount(cell) === 1);
    return others.length === 0 && name?.role === 'answer' && isName && isAtTop(row, rows);
  });
}

/** "Spanish" over a column of words in small letters. */
function findLoneLanguage([first, ...body]: readonly Row[]): Row | undefined {
  const [cell = '', second] = first ? filledCells(first) : [];
  const mayBeName = second === undefined && startsUpper(cell) && nearlyAll(body.flatMap(filledCells), startsLower);
  return mayBeName && body.every((row) => filledCells(row).length === 1) && languageNamed(cell) ? first : undefined;
}

/** First, or below nothing but a title: rows set off by an empty line, or a single row of several words. */
function isAtTop(row: Row, rows: readonly Row[]): boolean {
  const position = rows.indexOf(row);
  const above = rows[position - 1];
  if (!above) return true;
  if (position > MAX_WIDE_ROWS_ABOVE) return false;
  const title = above.cells.join('');
  return row.line > above.line + 1 || (position === 1 && (wordCount(title) > 2 || isSectionName(title)));
}
