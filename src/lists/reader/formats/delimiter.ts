import { MAX_COLUMNS, SAMPLE_ROWS } from '../limits.ts';
import { recogniseName } from '../table/column-names.ts';
import { findCertainHeader, findLoneHeader, namesLanguages } from '../table/header.ts';
import { filledCells, type Row } from '../table/table.ts';
import { isOneWord, nearlyAll } from '../traits.ts';
import { findItems } from '../typed/items.ts';

// On a tie the first wins: a comma is the likeliest to be part of the text.
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 32 * 1024;
const HEADER_LINES = 30;

/** The delimiter of a header clear enough to make a table of a file that does not claim to be one. */
export function delimiterOfHeader(text: string): string | undefined {
  const lines = sampleLines(text, HEADER_LINES);
  return DELIMITERS.find((delimiter) => {
    if (!lines.some((line) => line.includes(delimiter))) return false;
    const rows = splitLines(lines, delimiter);
    const [first, ...below] = rows;
    if (first && nearlyAll(below, (row) => row.cells.length > 1) && namesLanguages(first, below)) return true;
    const header = findCertainHeader(rows);
    if (!header || header.cells.filter((cell) => recogniseName(cell)?.exact).length < 2) return false;
    // "Question, answer" could be a phrase among others.
    const body = rows.filter((row) => row.line > header.line);
    return isTight(header, delimiter) || body.every((row) => row.cells.length > 1);
  });
}

/** The delimiter of a file that does not claim to be a table, if nearly every line has it as a program writes it. */
export function delimiterOfLines(text: string): string | undefined {
  const lines = unquotedLines(text);
  return DELIMITERS.find((delimiter) => {
    if (!lines.some((line) => line.includes(delimiter))) return false;
    const rows = splitLines(lines, delimiter);
    const isRow = (row: Row): boolean => filledCells(row).length > 1 && isTight(row, delimiter);
    return rows.length > 1 ? nearlyAll(rows, isRow) : rows.every((row) => isRow(row) && row.cells.length > 2);
  });
}

/** The delimiter of a CSV file, or undefined if it has one column and its commas are punctuation. */
export function guessDelimiter(text: string): string | undefined {
  const lines = unquotedLines(text);
  let best: string | undefined;
  let bestScore = 0;
  for (const delimiter of DELIMITERS) {
    const score = scoreDelimiter(splitLines(lines, delimiter), delimiter);
    if (score > bestScore) [best, bestScore] = [delimiter, score];
  }
  return best;
}

function scoreDelimiter(rows: readonly Row[], delimiter: string): number {
  const tight = rows.filter((row) => isTight(row, delimiter)).length;
  if (tight === 0 && !isTypedTable(rows)) return 0;
  return tight + rows.filter((row) => filledCells(row).length > 1).length;
}

/** Programs write no space after a delimiter. Prose does, except inside a number such as 1,000. */
function isTight({ cells }: Row, delimiter: string): boolean {
  return cells.some((cell, column) => {
    if (column === 0) return false;
    const isInNumber = delimiter === ',' && /^\d{3}\b/.test(cell) && /\d$/.test(cells[column - 1] ?? '');
    return delimiter === '\t' || !(cell.startsWith(' ') || isInNumber);
  });
}

/** Tells "cat, a pet" from "Easy come, easy go": most rows have a second cell, and most start with one word. */
function isTypedTable(rows: readonly Row[]): boolean {
  const split = rows.filter((row) => row.cells.length > 1);
  if (split.length * 2 <= rows.length || findLoneHeader(rows)) return false;
  if (findItems(rows.map((row) => row.cells.join(',')))) return false;
  const oneWordFirst = rows.filter((row) => isOneWord(row.cells[0] ?? '')).length;
  const isEven = rows.every((row) => row.cells.length === rows[0]?.cells.length);
  return oneWordFirst > rows.length * (isEven ? 0.5 : 0.75);
}

/** Quoted cells say nothing about the delimiter. */
function unquotedLines(text: string): string[] {
  return sampleLines(text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, 'quoted'), SAMPLE_ROWS);
}

function sampleLines(text: string, count: number): string[] {
  return text.slice(0, SAMPLE_LENGTH).split('\n', count);
}

function splitLines(lines: readonly string[], delimiter: string): Row[] {
  return lines
    .map((content, index) => ({ line: index + 1, cells: content.split(delimiter, MAX_COLUMNS) }))
    .filter((row) => filledCells(row).length > 0 && !/^\s*#\s*\S/.test(row.cells[0] ?? ''));
}
