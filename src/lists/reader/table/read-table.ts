import { forEachLine } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { isBlank, isQuestion, nearlyAll, wordCount } from '../traits.ts';
import { hasMarkers, withoutMarker } from '../typed/markers.ts';
import { hasNotes, splitNote } from '../typed/notes.ts';
import { splitTyped } from '../typed/split-typed.ts';
import { decoratedName, isSectionName, titleScore } from '../typed/titles.ts';
import { FileRefusal } from '../word-file-error.ts';
import { hasListColumns, isGrid } from './grid.ts';
import { findHeader } from './header.ts';
import { type ColumnLayout, findLayout } from './layout.ts';
import { filledDown, findRightRows, hasListRows, headsGroups, listRows } from './reshape.ts';
import { findSections } from './sections.ts';
import { type CellTable, columnOf, filledCells, type Row, sampleOf } from './table.ts';

const BARE_WORD = /^[A-Za-zÀ-\u1fff][A-Za-zÀ-\u1fff'-]*$/;

/** Turns the tables of any format into entries. A sheet or a table that holds no answers does not spoil the others. */
export function readTables(tables: readonly CellTable[], reading: Reading): void {
  let refusal: FileRefusal | undefined;
  for (const table of tables) {
    try {
      readTable(table, reading);
    } catch (error) {
      if (
        !(
          error instanceof FileRefusal && ['no-answers', 'unmarked-quiz', 'no-such-column'].includes(error.problem.type)
        )
      )
        throw error;
      refusal ??= error;
      const [first] = table.rows();
      reading.decide(first?.group ? 'part-left-out' : 'lines-left-out', first?.group ?? `${first?.line}…`);
    }
  }
  if (refusal && reading.isEmpty) throw refusal;
}

function readTable(table: CellTable, reading: Reading): void {
  const { top, all } = sampleOf(table);
  const header = table.names === undefined ? findHeader(top, table.origin) : undefined;
  const names = header?.cells ?? table.names ?? undefined;
  if (table.lines && !names && !reading.options.columns && isBareList(top, all)) {
    forEachLine(table.lines, (content, line) => reading.add(line, content));
    return;
  }
  const isHandMade = table.origin === 'typed' || table.origin === 'spreadsheet';
  const typed = isHandMade && !names && splitTyped(table, { top, all }, reading);
  if (typed) {
    readTable(typed, reading);
    return;
  }

  const start = header ? top.indexOf(header) + 1 : 0;
  const bodyOf = (sample: readonly Row[]): Row[] =>
    sample.slice(start).filter((row) => !header || !repeatsHeader(row, header));
  const sample = bodyOf(all);
  if (sample.length === 0) return;
  const keepRight = names && !reading.options.columns ? findRightRows(names, sample, reading) : undefined;
  const body = keepRight ? [...keepRight(sample)] : sample;
  if (names) reading.header ??= names;
  for (const row of top.slice(0, Math.max(0, start - 1))) reading.passOver(row.line, filledCells(row).join(' '));
  const below = header ? rowsBelow(header, start, table) : table.rows();
  const rows = keepRight?.(below) ?? below;

  if (isHandMade && !reading.options.columns && hasListRows(body)) {
    reading.decide('headings');
    readGrid(listRows(rows), [...listRows(body)], undefined, reading);
    return;
  }

  const isAllAnswers =
    table.isGrid || (isHandMade && (names ? hasListColumns(names, body) : isGrid(body, reading.delimiter)));
  if (isAllAnswers && !reading.options.columns) {
    readGrid(rows, body, names, reading);
    return;
  }
  const sections = isHandMade && !keepRight ? findSections(body, bodyOf(top), reading) : undefined;
  const entryRows = sections?.sample ?? body;
  const layout = findLayout(names, entryRows, table.origin, reading);
  const add = answerAdder(table.origin === 'exact' ? [] : columnOf(entryRows, layout.answers[0] ?? 0), reading);
  const commaWidth = reading.delimiter === ',' ? names?.length : undefined;
  const entries = sections?.under(rows) ?? rows;
  const {
    category,
    answers: [answer = 0],
  } = layout;
  const isMerged = isHandMade && category >= 0 && category < answer && headsGroups(entryRows, category);
  if (isMerged) reading.decide('headings');
  readRows(isMerged ? filledDown(entries, category) : entries, layout, add, commaWidth);
}

/** Single words with no gaps between them, as in a dictionary. There is nothing to judge, and a game is waiting. */
function isBareList(top: readonly Row[], all: readonly Row[]): boolean {
  const hasGaps = (top.at(-1)?.line ?? 0) - (top[0]?.line ?? 0) >= top.length;
  return !hasGaps && all.every(({ cells }) => cells.length === 1 && BARE_WORD.test(cells[0] ?? ''));
}

function* rowsBelow(header: Row, rowsAbove: number, table: CellTable): Generator<Row> {
  let passed = 0;
  for (const row of table.rows()) {
    if (passed < rowsAbove) passed += Number(!row.cells.every(isBlank));
    else if (!repeatsHeader(row, header)) yield row;
  }
}

type Add = Reading['add'];

function readRows(rows: Iterable<Row>, layout: ColumnLayout, add: Add, commaWidth: number | undefined): void {
  const { answers, clue, category, quiz, isCategoryGuessed } = layout;
  const [first = 0] = answers;
  for (const { line, cells: written, group } of rows) {
    const cells =
      commaWidth !== undefined && written.length > commaWidth ? rejoinCommas(written, commaWidth, clue) : written;
    const own = cellAt(cells, category);
    const topic = group && (isCategoryGuessed || isBlank(own)) ? group : own;
    add(line, quiz ? quiz.answerOf(cells) : cellAt(cells, first), cellAt(cells, clue), topic);
    for (let other = 1; other < answers.length; other++) {
      const at = answers[other] as number;
      add(line, cellAt(cells, at), clue < 0 ? '' : cellAt(cells, clue + at - first), topic);
    }
  }
}

function cellAt(cells: readonly string[], column: number): string {
  return column >= 0 && column < cells.length ? (cells[column] as string) : '';
}

function readGrid(
  rows: Iterable<Row>,
  sample: readonly Row[],
  names: readonly string[] | undefined,
  reading: Reading,
): void {
  reading.decide('items');
  if (names) reading.decide('headings');
  const add = answerAdder(sample.flatMap(filledCells), reading);
  let heading: string | undefined;
  for (const row of rows) {
    const { line, cells, group } = row;
    const [text = '', second] = filledCells(row);
    const isAlone = !names && second === undefined;
    if (isAlone && line === sample[0]?.line && wordCount(text) > 1 && titleScore(text) > 0 && !isSectionName(text)) {
      reading.passOver(line, text);
    } else if (isAlone && (isSectionName(text) || decoratedName(text))) {
      reading.decide('headings');
      heading = decoratedName(text) ?? text;
    } else {
      for (const [column, cell] of cells.entries()) add(line, cell, '', names?.[column] ?? heading ?? group);
    }
  }
}

/** Adds entries without the numbers before their answers, and with notes as clues, if the sampled answers have such. */
function answerAdder(sample: readonly string[], reading: Reading): Add {
  const isMarked = hasMarkers(sample);
  const unmarked = (text: string): string => (isMarked ? (withoutMarker(text) ?? text) : text);
  const isNoted = hasNotes(sample.map(unmarked));
  if (isMarked) reading.decide('markers');
  const isAsked =
    isNoted && nearlyAll(sample, (text) => isQuestion(splitNote(text)?.answer ?? '') && !/\?\)$/.test(text));
  if (isNoted) reading.decide(isAsked ? 'questions' : 'notes');
  return (line, written, clue = '', category) => {
    const noted = isNoted && splitNote(unmarked(written));
    if (!noted) return reading.add(line, unmarked(written), clue, category);
    if (isAsked) return reading.add(line, noted.note, noted.answer, category);
    reading.add(line, noted.answer, isBlank(clue) ? noted.note : `${clue} (${noted.note})`, category);
  };
}

/** Files that were joined end to end have their header more than once. */
function repeatsHeader({ cells }: Row, header: Row): boolean {
  return cells.length > 1 && cells.every((cell, column) => cell === header.cells[column]);
}

/** A row wider than its header has commas that someone typed without quotes. */
function rejoinCommas(cells: readonly string[], width: number, clueColumn: number): readonly string[] {
  const joined: string[] = [];
  for (const cell of cells) joined.push(cell.startsWith(' ') && joined.length > 0 ? `${joined.pop()},${cell}` : cell);
  if (joined.length === width) return joined;
  if (clueColumn !== width - 1) return cells;
  const clue = cells.slice(clueColumn).filter((cell) => !isBlank(cell));
  return [...cells.slice(0, clueColumn), clue.join(',')];
}
