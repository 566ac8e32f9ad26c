// What each column of a table is.

import { parseColumns, type ReadChoices, type Role } from './choices.ts';
import { type ColumnName, recogniseName } from './column-names.ts';
import { columnNumber, doubtAt, filledCells, type Row, type Section } from './document.ts';
import { findHeader, type HeaderVerdict } from './header.ts';
import { MAX_CLUE_LENGTH, SAMPLE_ROWS } from './limits.ts';
import { isOptionName, withRightOptions } from './quiz.ts';
import { tidyCategory } from './tidy.ts';
import {
  endsSentence,
  isAllCapitals,
  isBlank,
  isLessonName,
  isOneWord,
  isQuestion,
  isShort,
  meanWords,
  most,
  plainWords,
  repeatsFew,
  sampleOf,
  startsUpper,
  wordCount,
} from './traits.ts';
import type { Column, Doubt } from './word-list.ts';

type Roles = (Role | undefined)[];

/** A section without its header, and with a role for each column that is played. */
export interface Table {
  readonly rows: readonly Row[];
  readonly names: readonly string[] | null;
  readonly roles: readonly (Role | undefined)[];
  readonly columns: readonly Column[];
  readonly title: string | undefined;
  /** The language that the answers' column is named after. */
  readonly language: string | undefined;
  /** A chosen column that this table lacks. */
  readonly missingColumn: string | undefined;
  readonly doubt: Doubt | undefined;
}

/** A column by its place in the rows, with its first filled cells. */
interface Sample {
  readonly at: number;
  readonly name: ColumnName | undefined;
  readonly cells: readonly string[];
}

const NUMBER = /^[#a-z]{0,2}[-_]?\d[\d.,\s%]*$/i;
const DATA =
  /^\W{0,2}\d+[-/.:]\d|^\P{L}*\d\P{L}*$|^(?:https?:|www\.)|\.(?:png|jpe?g|gif|svg|mp3|ogg|wav)$|^(?:\d\d? \p{L}+|\p{L}+ \d\d?,) \d{4}/iu;
/** A table wider than this is a grid of words, or has nothing to play further on. */
const MOST_COLUMNS = 256;

export function readTable(section: Section, choices: ReadChoices): Table {
  const hasOwnNames = section.names !== undefined && (section.names !== null || !choices.header);
  const header: HeaderVerdict = hasOwnNames ? { at: undefined } : findHeader(section, choices.header);
  const headerRow = header.isTitle ? undefined : section.rows[header.at ?? -1];
  const isRepeat = (row: Row): boolean =>
    row.cells.length > 1 && row.cells.every((cell, at) => cell === headerRow?.cells[at]);
  const body =
    header.at === undefined ? section.rows : section.rows.slice(header.at + 1).filter((row) => !isRepeat(row));
  const quiz = withRightOptions(body, headerRow?.cells ?? section.names ?? null, hasOwnNames);
  const { rows, names } = quiz;

  const samples = sampleColumns(rows, names);
  const numberOf = (at: number): number => (section.places?.[at] ?? at) + 1;
  const chosen = choices.columns === undefined ? undefined : chosenRoles(choices.columns, names, samples, numberOf);
  const given = chosen?.roles.includes('answer') ? chosen.roles : section.roles;
  const { roles, isSure } = given
    ? { roles: given, isSure: true }
    : judgeRoles(
        samples.filter(({ at }) => !quiz.spent.includes(at)),
        names,
        rows,
        section.separator === 'tab',
      );
  return {
    rows,
    names,
    roles,
    columns: samples.slice(0, MOST_COLUMNS).map(({ at, cells }) => ({
      number: numberOf(at),
      name: tidyCategory(names?.[at] ?? ''),
      example: tidyCategory(cells[0] ?? ''),
      role: roles[at],
    })),
    title: header.isTitle || header.at ? filledCells(section.rows[0]).join(', ') : undefined,
    language: samples.find(({ at }) => roles[at] === 'answer')?.name?.language,
    missingColumn: chosen?.missing,
    doubt:
      header.doubt ?? (isSure && quiz.isSure ? strayHeading(rows, roles) : doubtAt('columns', headerRow ?? rows[0])),
  };
}

function sampleColumns(rows: readonly Row[], names: readonly string[] | null): Sample[] {
  const columns: string[][] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      columns[at] ??= [];
      if (columns[at].length < SAMPLE_ROWS && !isBlank(cell)) columns[at].push(cell.trim().slice(0, MAX_CLUE_LENGTH));
    });
  }
  const nameAt = (at: number): ColumnName | undefined =>
    names?.[at] && at < MOST_COLUMNS ? recogniseName(names[at]) : undefined;
  return columns.flatMap((cells, at) => (cells.length > 0 ? { at, name: nameAt(at), cells } : []));
}

function chosenRoles(
  columns: string,
  names: readonly string[] | null,
  samples: readonly Sample[],
  numberOf: (at: number) => number,
): { roles: Roles; missing: string | undefined } {
  const roles: Roles = [];
  let missing: string | undefined;
  for (const { role, column } of parseColumns(columns)) {
    const named = names?.findIndex((name) => plainWords(name).join() === plainWords(column).join()) ?? -1;
    const number = /^[a-z]{1,2}$/i.test(column) ? columnNumber(column) : Number(column);
    const at =
      named >= 0 && Number.isNaN(Number(column)) ? named : samples.find((sample) => numberOf(sample.at) === number)?.at;
    if (at !== undefined) roles[at] = role;
    else if (!(number <= numberOf(samples.at(-1)?.at ?? 0))) missing ??= tidyCategory(column);
  }
  return { roles, missing };
}

/** Names say what they can, and the other columns of text are the answer, the clue and the category, in that order. */
function judgeRoles(
  samples: readonly Sample[],
  names: readonly string[] | null,
  rows: readonly Row[],
  isTabbed: boolean,
): { roles: Roles; isSure: boolean } {
  const texts = samples.filter(({ cells }) => !most(cells, (cell) => NUMBER.test(cell) || DATA.test(cell)));
  const everyCell = (columns: readonly Sample[]): Roles =>
    columns.reduce<Roles>((roles, { at }) => Object.assign(roles, { [at]: 'answer' }), []);
  const isList = ({ at, name }: Sample): boolean =>
    isLessonName(names?.[at] ?? '') || (name?.role === 'answer' && /\d$/.test(names?.[at] ?? ''));
  if (texts.length > 1 && texts.every(isList))
    return { roles: everyCell(texts), isSure: texts.every(({ at }) => !isOptionName(names?.[at] ?? '')) };
  const isRagged = new Set(texts.map(({ cells }) => cells.length)).size > 1;
  const isGrid =
    texts.length > 2 && texts.every(({ name, cells }) => !name && meanWords(cells) < 1.5 && !repeatsFew(cells));
  if (isGrid && (isRagged || texts.length > 4)) return { roles: everyCell(texts), isSure: false };

  const byName = (role: Role): Sample | undefined =>
    samples.filter(({ name }) => name?.role === role).sort((a, b) => (a.name?.rank ?? 0) - (b.name?.rank ?? 0))[0];
  const free = texts.filter(({ name }) => !name || name.role === 'any' || name.role === 'language');
  const take = (fits: (sample: Sample) => boolean = () => true): Sample | undefined => {
    const at = free.findIndex(fits);
    return at < 0 ? undefined : free.splice(at, 1)[0];
  };
  const isLanguage = ({ name }: Sample): boolean => name?.role === 'language';
  const named = { answer: byName('answer'), clue: byName('clue'), category: byName('category') };
  const hasOther = named.answer !== undefined || free.some(({ cells }) => !repeatsFew(cells));
  // Between tabs, the third cell is the category even if no line has a clue.
  const isThird = ({ at }: Sample): boolean =>
    isTabbed && !names && texts.length === 2 && texts[0]?.at === 0 && at === 2;
  const repeating =
    named.category || !hasOther ? undefined : take((sample) => isThird(sample) || repeatsFew(sample.cells));
  let answer = named.answer ?? take(isLanguage) ?? take() ?? samples.find((sample) => sample !== named.clue);
  let clue = named.clue ?? take(isLanguage) ?? take();
  const third = named.category || repeating || names ? undefined : take();
  if (answer && clue && asks(answer, clue) && (!named.answer || most(answer.cells, isQuestion)))
    [answer, clue] = [clue, answer];

  const roles: Roles = [];
  const category = named.category ?? repeating ?? third;
  for (const [role, column] of [
    ['category', category],
    ['clue', clue],
    ['answer', answer],
  ] as const)
    if (column) roles[column.at] = role;
  const isByName = (column: Sample | undefined): boolean => column?.name !== undefined && column.name.role !== 'any';
  const unnamed = samples.filter(({ at }) => !roles[at] && !names?.[at]?.trim());
  const doubts = [
    unnamed.some((column) => !isCounting(column, answer)),
    free.length > 0 && !(isByName(answer) && isByName(clue)),
    third && !isCategory(third, answer),
    // Unnamed clues may be example sentences, or the answers may be the definitions.
    answer &&
      clue &&
      !isByName(clue) &&
      (isExamples(rows, answer, clue) || (isLonger(answer, clue) && !isByName(answer))),
    answer && clue && answer.at > clue.at && !isByName(answer) && !isByName(clue) && !most(clue.cells, isQuestion),
    // Dates and codes are written in more ways than can be known.
    clue && !isByName(clue) && clue.cells.every((cell) => /\d/.test(cell)),
    // A quiz in a form that we do not know has marks for answers, or a row for each option.
    answer && clue && most(answer.cells, (cell) => /^(?:[a-z]|true|false)$/i.test(cell)),
    answer &&
      clue &&
      names &&
      clue.cells.length < answer.cells.length / 2 &&
      (!isByName(clue) || most(clue.cells, isQuestion)),
    samples.some(
      ({ at, name }) =>
        name?.role === 'answer' &&
        !roles[at] &&
        (name.rank === answer?.name?.rank || rows.some(({ cells }) => cells[at] && !cells[answer?.at ?? at])),
    ),
  ];
  return { roles, isSure: !doubts.some(Boolean) };
}

function isLonger(one: Sample, other: Sample): boolean {
  return meanWords(one.cells) >= 3 && meanWords(one.cells) >= 2 * meanWords(other.cells);
}

/** Whether the first column plainly asks for the second. */
function asks(first: Sample, second: Sample): boolean {
  return (
    (most(first.cells, isQuestion) && !most(second.cells, isQuestion)) ||
    (isLonger(first, second) && most(second.cells, isOneWord))
  );
}

/** Row numbers before the answers, or counts after them, are plainly not clues. */
function isCounting({ at, cells }: Sample, answer: Sample | undefined): boolean {
  const isFalling = cells.every((cell, place) => place === 0 || Number(cell) <= Number(cells[place - 1]));
  return most(cells, (cell) => NUMBER.test(cell)) && (at < (answer?.at ?? 0) || isFalling || cells.length > 20);
}

/** A third column is the category if it repeats a value, or if it holds short names and the answers are not names. */
function isCategory({ cells }: Sample, answer: Sample | undefined): boolean {
  const areNames =
    cells.every(startsUpper) && !cells.some(endsSentence) && (cells.length === 1 || !answer?.cells.every(startsUpper));
  return cells.every(isShort) && (new Set(cells).size <= 0.7 * cells.length || areNames);
}

function isExamples(rows: readonly Row[], answer: Sample, clue: Sample): boolean {
  return most(sampleOf(rows), ({ cells }) => {
    const [word = '', text = ''] = [cells[answer.at]?.trim().toLowerCase(), cells[clue.at]?.toLowerCase()];
    return (
      word.length > 2 &&
      wordCount(text) > wordCount(word) + 1 &&
      text.includes(word.slice(0, Math.max(4, word.length - 2)))
    );
  });
}

/** A lone cell, written unlike the answers that have clues, may be a heading. */
function strayHeading(rows: readonly Row[], roles: readonly (Role | undefined)[]): Doubt | undefined {
  const [answer, clue] = [roles.indexOf('answer'), roles.indexOf('clue')];
  const hasClue = ({ cells }: Row): boolean => Boolean(cells[clue]?.trim());
  const answers = sampleOf(rows)
    .filter(hasClue)
    .map(({ cells }) => cells[answer] ?? '');
  const traits = [startsUpper, isAllCapitals, isLessonName].filter((has) => answers.length > 1 && !answers.some(has));
  const stray =
    traits.length > 0 && rows.find((row) => !hasClue(row) && traits.some((has) => has(row.cells[answer] ?? '')));
  return stray ? doubtAt('mixed', stray) : undefined;
}
