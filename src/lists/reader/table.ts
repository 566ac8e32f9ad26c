// What each column of a table is.

import { parseColumns, type ReadChoices, type Role } from './choices.ts';
import { checkSize, columnNumber, doubtAt, filledCells, type Row, type Section } from './document.ts';
import { findTop, type Top } from './header.ts';
import { most } from './items.ts';
import { MAX_CLUE_LENGTH, MAX_COLUMNS, SAMPLE_ROWS } from './limits.ts';
import {
  type ColumnName,
  isKnownHeader,
  isLessonName,
  isOptionName,
  nameWords,
  plainWords,
  recogniseName,
} from './names.ts';
import { signsIn, splitLines } from './separators.ts';
import { tidyCategory } from './tidy.ts';
import { isBlank, isQuestion, isShort, meanWords, startsUpper, unquoted, wordCount } from './traits.ts';
import type { Column, Doubt } from './word-list.ts';

type Roles = readonly (Role | undefined)[];

/** A section without its header, and with a role for each column that is played. */
export interface Table {
  readonly rows: readonly Row[];
  readonly names: readonly string[] | null;
  readonly roles: Roles;
  readonly columns: readonly Column[];
  readonly title: string | undefined;
  /** The language that the answers' column is named after. */
  readonly language: string | undefined;
  /** Whether its header says which column holds the answers. */
  readonly isNamed: boolean;
  /** A chosen column that this table lacks. */
  readonly missingColumn: string | undefined;
  readonly doubt: Doubt | undefined;
}

/** What a column's name says, or else its cells: `count` is row numbers or frequencies, and `data` dates or links. */
type Kind = ColumnName['role'] | 'count' | 'data' | 'repeating' | 'text';

/** A column by its place in the rows, with its first filled cells. */
interface Sample {
  readonly at: number;
  readonly number: number;
  readonly heading: string;
  readonly name: ColumnName | undefined;
  readonly cells: readonly string[];
  readonly kind: Kind;
}

const NUMBER = /^[#a-z]{0,2}[-_]?\d[\d.,\s%]*$/i;
const DATE_OR_LINK = /^\W{0,2}\d+[-/.:]\d|^(?:https?:|www\.)|\.(?:png|jpe?g|gif|svg|mp3|ogg|wav)$/i;
const MARK = /^(?:[a-h\d*]|true|false|yes|no)$/i;
const holdsMarks = ({ cells }: Sample): boolean => cells.every((cell) => MARK.test(cell));

export function readTable(whole: Section, choices: ReadChoices): Table {
  const section = choices.columns === undefined ? itemsAsRows(whole) : whole;
  const hasOwnNames = section.names !== undefined && (section.names !== null || !choices.header);
  const top: Top = hasOwnNames ? { count: 0 } : findTop(section, choices.header);
  const header = top.isHeader ? section.rows[top.count - 1] : undefined;
  const headerText = header && header.cells.length > 1 && header.cells.join();
  const body = section.rows.slice(top.count).filter(({ cells }) => !headerText || cells.join() !== headerText);
  const { rows, names, spent, isSure } = withRightOptions(body, header?.cells ?? section.names ?? null, hasOwnNames);

  const samples = sampleColumns({ ...section, rows, names });
  const chosen = choices.columns === undefined ? undefined : chosenRoles(choices.columns, samples);
  const given = chosen?.roles.includes('answer') ? chosen.roles : section.roles;
  const open = samples.filter(({ at }) => !spent.includes(at));
  const { roles, isPlain } = given ? { roles: given, isPlain: true } : judgeRoles(open);
  // A quiz in a form that we do not read has marks for the right options, or many columns after its questions.
  const hasMarks = open.some((sample) => /^(?:is.?)?(?:correct|right)/i.test(sample.heading) && holdsMarks(sample));
  const hasQuestions = samples.length > 3 && samples.some(({ cells }) => most(cells, isQuestion));
  const isQuiz = !given && (isPlain && isSure ? hasMarks && spent.length === 0 : hasMarks || hasQuestions);
  const answerName = samples.find(({ at }) => roles[at] === 'answer')?.name;
  const unclear = isPlain && isSure ? undefined : doubtAt('columns', header ?? rows[0]);
  return {
    rows,
    names,
    roles,
    columns: samples.map(({ at, number, heading, cells: [example = ''] }) => ({
      number,
      name: tidyCategory(heading),
      example: tidyCategory(example),
      role: roles[at],
    })),
    title: top.count > (header ? 1 : 0) ? filledCells(section.rows[0]).join(', ') : undefined,
    language: answerName?.language,
    isNamed: answerName?.role === 'answer',
    missingColumn: chosen?.missing,
    doubt: isQuiz ? doubtAt('quiz', rows[0]) : (top.doubt ?? unclear ?? section.doubt),
  };
}

/** A whole list on one line has an answer in each item. Three unlike items may be an answer, a clue and a category. */
function itemsAsRows(section: Section): Section {
  const [row, second] = section.rows;
  const isLine = row && !second && section.separator && row.cells.length > (section.separator === 'tab' ? 3 : 2);
  if (!isLine || isKnownHeader(row.cells)) return section;
  checkSize(row.cells.length, 0);
  const items = filledCells(row).map((item) => unquoted(item.replace(/^ (?:and|&) |(?<=\p{L}{3})\.$/gu, '')));
  const isSure = items.every(isShort) && (items.length > 3 || new Set(items.map(startsUpper)).size === 1);
  const rows = items.map((item) => ({ ...row, cells: [item] }));
  const doubt = doubtAt('separator', row);
  // Flash cards are exported so, as `ant,digs;bat,flies`.
  if (items.every((item) => signsIn(item).length > 0))
    return { ...splitLines({ rows, names: null }, undefined), doubt };
  return { rows, names: null, doubt: isSure ? undefined : doubt };
}

function sampleColumns({ rows, names, places, separator }: Section): Sample[] {
  const columns: string[][] = [];
  for (const { cells } of rows)
    for (let at = 0; at < Math.min(cells.length, MAX_COLUMNS); at++) {
      const [column = [], cell = ''] = [columns[at], cells[at]];
      if (column.length < SAMPLE_ROWS && !isBlank(cell)) column.push(cell.trim().slice(0, MAX_CLUE_LENGTH));
      columns[at] = column;
    }
  function kindOf(cells: string[], at: number): Kind {
    const isFalling = cells.every((cell, place) => place === 0 || Number(cell) <= Number(cells[place - 1]));
    const isCount = at === 0 || names?.[at] || isFalling || cells.length > 20;
    if (most(cells, (cell) => NUMBER.test(cell))) return isCount ? 'count' : 'data';
    if (most(cells, (cell) => DATE_OR_LINK.test(cell))) return 'data';
    // Between tabs, the third cell is the category even if no line has a clue.
    return repeatsFew(cells) || (separator === 'tab' && at === 2 && !columns[1]?.[0]) ? 'repeating' : 'text';
  }
  return columns.flatMap((cells, at) => {
    const heading = names?.[at]?.trim() ?? '';
    const name = heading ? recogniseName(heading) : undefined;
    const kind = name && name.role !== 'any' ? name.role : kindOf(cells, at);
    return cells.length > 0 ? { at, number: (places?.[at] ?? at) + 1, heading, name, cells, kind } : [];
  });
}

function chosenRoles(columns: string, samples: readonly Sample[]): { roles: Roles; missing: string | undefined } {
  const roles: Role[] = [];
  let missing: string | undefined;
  for (const { role, column } of parseColumns(columns)) {
    const name = /^\d+$/.test(column) ? undefined : plainWords(column).join();
    const number = /^[a-z]{1,2}$/i.test(column) ? columnNumber(column) : Number(column);
    const named = samples.find(({ heading }) => plainWords(heading).join() === name);
    const found = named ?? samples.find((sample) => sample.number === number);
    if (found) roles[found.at] = role;
    else if (!(number <= (samples.at(-1)?.number ?? 1))) missing ??= tidyCategory(column);
  }
  return { roles, missing };
}

/** Names say what they can, and the other columns of text are the answer, the clue and the category, in that order. */
function judgeRoles(samples: readonly Sample[]): { roles: Roles; isPlain: boolean } {
  const roles: Role[] = [];
  const lists = samples.filter(
    ({ heading, kind }) => isLessonName(heading) || (kind === 'answer' && /\d$/.test(heading)),
  );
  if (lists.length > 1 && samples.every((sample) => lists.includes(sample) || sample.kind === 'count')) {
    for (const { at } of lists) roles[at] = 'answer';
    return { roles, isPlain: true };
  }
  const rankOf = ({ name, kind }: Sample): number => (name?.role === kind ? name.rank : 0);
  const left = new Set(samples.toSorted((a, b) => rankOf(a) - rankOf(b)));
  function take(...kinds: Kind[]): Sample | undefined {
    const [found] = kinds.flatMap((kind) => [...left].filter((sample) => sample.kind === kind));
    if (found) left.delete(found);
    return found;
  }
  let answer = take('answer', 'language', 'text', 'repeating', 'count', 'data', 'other', 'category');
  let clue = take('clue', 'language', 'text');
  const category = take('category', 'repeating') ?? (answer?.heading ? undefined : take('text'));
  if (answer && clue && most(answer.cells, isQuestion) && !most(clue.cells, isQuestion))
    [answer, clue] = [clue, answer];
  if (category) roles[category.at] = 'category';
  if (clue) roles[clue.at] = 'clue';
  if (!answer) return { roles, isPlain: true };
  roles[answer.at] = 'answer';

  const areNamed = answer.kind !== 'text' && clue !== undefined && clue.kind !== 'text';
  const isSpare = ({ kind, heading, name, cells }: Sample): boolean =>
    kind === 'answer'
      ? name?.rank !== answer.name?.rank && areNamed && cells.length <= answer.cells.length
      : ['count', 'other', 'clue', 'category'].includes(kind) || (areNamed && heading !== '');
  const isMarked = samples.length > 2 && holdsMarks(answer);
  const isSparse = clue && clue.kind !== 'clue' && answer.heading !== '' && clue.cells.length < answer.cells.length / 2;
  const isPlain =
    [...left].every(isSpare) && !isMarked && !isSparse && (clue?.kind !== 'text' || areClues(clue.cells, answer));
  return { roles, isPlain: isPlain && (category?.kind !== 'text' || areCategories(category.cells, answer.cells)) };
}

/** Unnamed clues may be dates, codes or example sentences, or the answers may be the definitions. */
function areClues(clues: readonly string[], { cells: answers, kind }: Sample): boolean {
  const stems = answers.map((answer) => answer.toLowerCase().slice(0, Math.max(4, answer.length - 2)));
  const examples = clues.filter((clue, at) => wordCount(clue) > 2 && clue.toLowerCase().includes(stems[at] ?? '\n'));
  const areShorter = kind === 'text' && meanWords(answers) >= Math.max(3, 2 * meanWords(clues));
  return !areShorter && examples.length <= clues.length / 2 && !clues.every((clue) => /\d/.test(clue));
}

/** A third column holds categories if it repeats a value, or if it holds short names and the answers are not names. */
function areCategories(cells: readonly string[], answers: readonly string[]): boolean {
  const areNames = cells.every(startsUpper) && (cells.length === 1 || !answers.every(startsUpper));
  return cells.every(isShort) && (new Set(cells).size <= 0.7 * cells.length || areNames);
}

/** A quiz's table has a column for each option, and one that marks the right one. */
const MARK_COLUMN =
  /^(?:correct|right|key|answer(?: ?(?:key|index))?$|gabarito|oikea|correta|(?:resposta|respuesta)(?: c|$))/;

interface Quiz extends Pick<Table, 'rows' | 'names'> {
  /** The columns of the options and the mark, which are not played as they are. */
  readonly spent: readonly number[];
  readonly isSure: boolean;
}

/**
 * Adds a column that holds the text of the right option, if the table is a quiz. The mark is an option's number,
 * letter or text, or else a `*` on the option. A program's data may count from 0, so it gets a column for each count.
 */
function withRightOptions(rows: readonly Row[], names: readonly string[] | null, isData: boolean): Quiz {
  const asItIs = { rows, names, spent: [], isSure: true };
  const options = names?.flatMap((name, at) => (isOptionName(name) ? at : [])) ?? [];
  if (!names || options.length < 2) return asItIs;
  const markAt = names.findIndex((name) => MARK_COLUMN.test(nameWords(name).join(' ')));
  const optionsOf = ({ cells }: Row): string[] => options.map((at) => cells[at]?.trim() ?? '');
  const markOf = ({ cells }: Row): string => cells[markAt]?.trim() ?? '';
  const isStarred = (option: string): boolean => /^\*|\*$/.test(option);
  if (markAt < 0 && !rows.some((row) => optionsOf(row).some(isStarred))) return { ...asItIs, isSure: false };

  const hasZero = rows.some((row) => markOf(row) === '0');
  const hasLast = rows.some((row) => markOf(row) === String(optionsOf(row).filter(Boolean).length));
  const isFromOne = hasLast || !isData || options.some((at) => names[at]?.endsWith('1'));
  const firsts = hasZero ? [0] : isFromOne || !rows.some((row) => /^\d$/.test(markOf(row))) ? [1] : [0, 1];
  function rightOption(row: Row, first: number): string {
    const [texts, mark] = [optionsOf(row), markOf(row)];
    const [, place] = /^(?:(?:option|answer|choice)[ _]?)?([a-h\d])(?:[.)]?$|\s*[,;])/i.exec(mark) ?? [];
    if (markAt < 0) return texts.find(isStarred)?.replace(/^\*|\*$/g, '') ?? '';
    if (place) return texts[/\d/.test(place) ? Number(place) - first : columnNumber(place) - 1] ?? '';
    return texts.find((text) => text.toLowerCase() === mark.toLowerCase()) ?? mark;
  }
  const cellsOf = (row: Row): string[] => names.map((_, at) => row.cells[at] ?? '');
  return {
    rows: rows.map((row) => ({ ...row, cells: [...cellsOf(row), ...firsts.map((first) => rightOption(row, first))] })),
    names: [...names, ...firsts.map((first) => `Correct answer (${first}…)`)],
    spent: [...options, markAt, names.length + 1],
    isSure: firsts.length === 1,
  };
}

/** Whether a few values make up all of these. */
function repeatsFew(texts: readonly string[]): boolean {
  const distinct = new Set(texts.map((text) => text.trim())).size;
  const limit = texts.length <= 20 ? texts.length / 2 : 10 + (texts.length - 20) / 6;
  return texts.length >= 3 && distinct <= limit && meanWords(texts) <= 4;
}
