// Whether a table's first row is a header.

import { nameWords, PARTIAL, recogniseKey, recogniseName } from './column-names.ts';
import { blocksOf, doubtAt, filledCells, firstCell, type Row, type Section } from './document.ts';
import { SAMPLE_ROWS } from './limits.ts';
import { isOptionName } from './quiz.ts';
import { DELIMITERS } from './separators.ts';
import { hasLetter } from './tidy.ts';
import {
  isAllCapitals,
  isBlank,
  isLessonName,
  isOneWord,
  isShort,
  most,
  namesAList,
  startsLower,
  startsUpper,
  wordCount,
} from './traits.ts';
import type { Doubt } from './word-list.ts';

export interface HeaderVerdict {
  /** The place of the header among the rows, or of a title if there is no header. Undefined if all rows are entries. */
  readonly at: number | undefined;
  readonly isTitle?: boolean;
  readonly doubt?: Doubt | undefined;
}

/** A header may be this far down, under a title and instructions. */
const TOP_ROWS = 10;
const MOST_NAMES = 64;
/** Over a single column, other names such as "answer" and "front" are as likely to be its first word. */
const LIST_NAME = /^(?:words?|phrases?|answers|vocabulary|sanat?|palabras?|palavras?|frases?|wort|wörter|mots?|ord)$/i;

export function findHeader(section: Section, chosen: boolean | undefined): HeaderVerdict {
  const rows = section.rows.slice(0, SAMPLE_ROWS);
  const wideAt = rows.slice(0, TOP_ROWS).findIndex((row) => filledCells(row).length > 1);
  if (wideAt < 0)
    return (chosen ?? section.hasHeader) ? { at: 0 } : chosen === false ? { at: undefined } : judgeOneColumn(rows);
  // In a typed list only a title stands above the header.
  const knownAt = rows
    .slice(0, section.isTyped ? wideAt + 1 : TOP_ROWS)
    .findIndex((row, at) => isKnownHeader(row) && rows.slice(0, at).every((above) => mayStandAbove(above, row)));
  const hasTitle = wideAt === 1 && namesAList(filledCells(rows[0]).join());
  if (chosen === false) return hasTitle ? { at: 0, isTitle: true } : { at: undefined };
  if (knownAt >= 0) {
    // `front - back` is as likely a pair of words, where a dash divides them.
    const isPair = section.isTyped && !DELIMITERS[section.separator ?? ''] && startsLower(firstCell(rows[knownAt]));
    return { at: knownAt, doubt: isPair ? doubtAt('header', rows[knownAt]) : undefined };
  }
  const [first, ...below] = rows.slice(wideAt);
  const names = filledCells(first).slice(0, MOST_NAMES);
  const areLabels = most(names, isLabel) && (names.length > 2 || names.every(isLabel));
  const areOverWords =
    names.every(startsUpper) && names.every(isShort) && most(below, ({ cells }) => cells.every(isOneWord));
  const unlike = (areLabels || areOverWords) && isUnlike(first?.cells.slice(0, MOST_NAMES) ?? [], below);
  const isNamed = names.every(isShort) && names.some((name) => isTelling(name, names));
  if (chosen) return { at: areLabels || isNamed ? wideAt : 0, isTitle: wideAt > 0 && !areLabels && !isNamed };
  if (section.hasHeader) return { at: 0, doubt: areLabels ? undefined : doubtAt('header', first) };
  if (below.length > 0 && (unlike || isNamed || (areLabels && !section.isTyped && names.every(startsUpper))))
    return { at: unlike || (isNamed && !section.isTyped) ? wideAt : undefined, doubt: doubtAt('header', first) };
  if (hasTitle) return { at: 0, isTitle: true };
  const isAlone = wideAt === 1 && below.every((row) => filledCells(row).length > 1) && below.length > 0;
  return { at: undefined, doubt: isAlone ? doubtAt('header', rows[0]) : undefined };
}

/** Two names that we know, for different things, or a column for each lesson. */
export function isKnownHeader(row: Row): boolean {
  const cells = filledCells(row).slice(0, MOST_NAMES);
  if (cells.length < 2 || most(cells, (cell) => nameWords(cell).length > 3)) return false;
  if (cells.every(isLessonName) || cells.every((cell) => /^\p{L}+ ?\d$/u.test(cell) && recogniseKey(cell))) return true;
  const names = cells.flatMap((cell) => recogniseName(cell) ?? []);
  if (cells.filter(isOptionName).length > 1 && names.some(({ role }) => role === 'clue')) return true;
  const kinds = new Set(names.map(({ role, language }) => language ?? role));
  const whole = names.filter(({ role, rank }) => role !== 'any' && rank < PARTIAL);
  return kinds.size > 1 && (whole.length > 1 || (names.length > cells.length / 2 && cells.every(startsUpper)));
}

/** A title or an instruction is narrower than the header, or is a form's `Name:`. */
function mayStandAbove(row: Row, header: Row): boolean {
  const cells = filledCells(row);
  return (
    cells.length < filledCells(header).length || cells.some((cell) => cell.trim().endsWith(':') || namesAList(cell))
  );
}

/** One word, or words written as a name is. */
function isLabel(cell: string): boolean {
  const words = cell.trim().split(/\s+/, 10);
  return (
    hasLetter(cell) &&
    (words.length === 1 ||
      (!words.some((word) => word.length > 3 && startsLower(word)) &&
        startsUpper(cell) &&
        !startsLower(words.at(-1) ?? '')) ||
      recogniseKey(cell) !== undefined)
  );
}

/** A name that we know. A part of a name counts only among capitals, since "last word" is a fair clue. */
function isTelling(cell: string, row: readonly string[]): boolean {
  const name = recogniseName(cell);
  return name !== undefined && (name.rank < PARTIAL || row.every(startsUpper));
}

/** Whether some cell differs from all those below it: in case, in length, or as text over numbers. */
function isUnlike(cells: readonly string[], below: readonly Row[]): boolean {
  const traits = [
    startsUpper,
    isAllCapitals,
    hasLetter,
    (text: string) => /\p{L}_/u.test(text),
    (text: string) => wordCount(text) < 3,
  ];
  return cells.some((cell, column) => {
    const rest = below.map((row) => row.cells[column] ?? '').filter((text) => !isBlank(text));
    return !isBlank(cell) && rest.length > 1 && traits.some((has) => has(cell) && !rest.some(has));
  });
}

/** A line that is set apart from the others may be a title, unless each line is one word. */
function judgeOneColumn(rows: readonly Row[]): HeaderVerdict {
  const [first = '', ...rest] = rows.map((row) => filledCells(row).join().trim());
  if (rest.length < 2 || rows.every((row) => isOneWord(firstCell(row)))) return { at: undefined };
  const [top, next] = blocksOf(rows);
  const isSetApart =
    !isOneWord(first) &&
    !startsLower(first) &&
    top?.length === 1 &&
    (next?.length ?? 0) > 1 &&
    rows[0]?.group === rows[1]?.group;
  const isUnlikeWords =
    !isOneWord(first) &&
    rest.every(isOneWord) &&
    (namesAList(first) || (startsUpper(first) && rest.length > 3 && rest.every(startsLower)));
  if (isSetApart || isUnlikeWords || LIST_NAME.test(first))
    return { at: 0, isTitle: true, doubt: doubtAt('header', rows[0]) };
  return { at: undefined };
}

export function isListName(text: string): boolean {
  return LIST_NAME.test(text.trim());
}

/** A sheet or a CSV file of one column is read as a typed list, but may be headed "Word". */
export function tableOrLines(section: Section): Section {
  const filled = new Set<number>();
  for (const { cells } of section.rows) for (const column of cells.keys()) if (cells[column] !== '') filled.add(column);
  const [column = 0] = filled;
  const texts = section.rows.slice(0, TOP_ROWS).map(({ cells }) => cells[column] ?? '');
  const at = texts.findIndex((text, place) => isListName(text) && texts.slice(0, place).every(namesAList));
  if (filled.size > 1) return section;
  const rows = section.rows.map((row) => ({ ...row, cells: [row.cells[column] ?? ''] }));
  if (at >= 0 || section.hasHeader)
    return { ...section, rows: rows.slice(Math.max(at, 0)), hasHeader: true, places: undefined };
  return { ...section, rows, isTyped: true, places: undefined };
}
