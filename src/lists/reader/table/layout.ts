import { parseColumns, type Role } from '../overrides.ts';
import type { Reading } from '../reading.ts';
import { tidyCategory } from '../tidy.ts';
import { isQuestion, meanWords, plainWords, repeatsFew, shareOf, startsUpper } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { type Kind, kindOf } from './cell-kinds.ts';
import { type ColumnName, findRole, isWeak, recogniseName } from './column-names.ts';
import { languageNamed } from './language-names.ts';
import { optionColumns } from './options.ts';
import { findQuiz, type Quiz } from './quiz.ts';
import { columnOf, type Origin, type Row, widthOf } from './table.ts';

/** Where a table keeps what. Columns count from 0, and -1 is none. */
export interface ColumnLayout {
  readonly answers: readonly number[];
  /** Beside the first answer column. Any later one has its own as far from it. */
  readonly clue: number;
  readonly category: number;
  /** A category that was only guessed gives way to a heading or a sheet's name. */
  readonly isCategoryGuessed?: boolean;
  readonly quiz?: Quiz | undefined;
}

interface Column {
  readonly at: number;
  /** For the report. */
  readonly label: string;
  readonly name: ColumnName | undefined;
  readonly cells: readonly string[];
  readonly kind: Kind;
  readonly repeats: boolean;
}

type Names = readonly string[] | undefined;

/** Fewer rows than this cannot show that a third column does not repeat. */
const ENOUGH_ROWS = 12;

/** The one place where columns get their roles: from `--columns`, else from their names, else from their cells. */
export function findLayout(names: Names, body: readonly Row[], origin: Origin, reading: Reading): ColumnLayout {
  const columns = Array.from({ length: Math.max(widthOf(body), names?.length ?? 0) }, (_, at): Column => {
    const cells = columnOf(body, at);
    const written = tidyCategory(names?.[at] ?? '');
    const name = recogniseName(names?.[at] ?? '');
    return {
      at,
      label: written ? `${at + 1} (${written})` : `${at + 1}`,
      name,
      cells,
      kind: kindOf(cells),
      repeats: repeatsFew(cells),
    };
  });
  const { columns: chosen } = reading.options;
  const layout = chosen
    ? chosenLayout(chosen, names, columns.length)
    : judgedLayout(columns, names, body, origin, reading);
  if (columns.filter(({ kind }) => kind !== 'empty').length > 1) report(layout, columns, reading);
  const written = names?.[layout.answers[0] ?? -1];
  if (written && !recogniseName(written)) reading.language ??= languageNamed(written) ?? null;
  return layout;
}

function chosenLayout(text: string, names: Names, width: number): ColumnLayout {
  const plain = (name: string): string => plainWords(name).join(' ');
  const choices = parseColumns(text).map(({ role, column }) => {
    let at = /^\d+$/.test(column)
      ? Number(column) - 1
      : (names?.findIndex((name) => plain(name) === plain(column)) ?? -1);
    if (at < 0 && /^[a-z]$/i.test(column)) at = column.toLowerCase().charCodeAt(0) - 97;
    if (at < 0 || at >= width)
      throw new FileRefusal({ type: 'no-such-column', column: tidyCategory(column), count: width });
    return { role, at };
  });
  const placesOf = (role: Role): number[] => choices.filter((choice) => choice.role === role).map(({ at }) => at);
  return { answers: placesOf('answer'), clue: placesOf('clue')[0] ?? -1, category: placesOf('category')[0] ?? -1 };
}

function judgedLayout(
  columns: readonly Column[],
  names: Names,
  body: readonly Row[],
  origin: Origin,
  reading: Reading,
): ColumnLayout {
  const quiz = findQuiz(names, body, origin === 'data', reading);
  const options = quiz?.options ?? (names ? optionColumns(names) : []);
  let free = columns.filter(
    ({ at }) => at !== quiz?.marker && (!options.includes(at) || (!quiz && options.length < 2)),
  );
  const take = (column: Column | undefined): Column | undefined => {
    free = free.filter((other) => other !== column);
    return column;
  };
  const named = (role: Role): Column | undefined => {
    const allowed = free.filter(({ kind }) => role === 'answer' || kind !== 'numbers');
    const filled = allowed.filter(({ kind }) => kind !== 'empty');
    return [filled, allowed]
      .map(
        (some) =>
          some[
            findRole(
              some.map(({ name }) => name),
              role,
            )
          ],
      )
      .find(Boolean);
  };

  const [asked, answered] = [named('clue'), quiz ? undefined : named('answer')];
  const isReversed = asked && answered && isCardReversed(answered, asked, names);
  const [namedClue, namedAnswer] = isReversed ? [take(answered), asked] : [take(asked), answered];
  const namedCategory = take(named('category'));
  if (!quiz && options.length > 1 && namedClue && namedAnswer?.kind !== 'text')
    throw new FileRefusal({ type: 'unmarked-quiz' });
  const isTrusted = namedAnswer && (!isWeak(namedAnswer.name) || (namedAnswer.kind === 'text' && !namedAnswer.repeats));
  const answer = quiz ? undefined : take(isTrusted ? namedAnswer : likeliestAnswer(free));
  const answerAt = quiz?.options[0] ?? answer?.at ?? options[0] ?? fallbackAnswer(columns, namedClue);
  const stemOf = (at: number): string | undefined => names?.[at]?.replace(/\d{1,2}$/, '');
  const twins = quiz
    ? []
    : free.filter(({ at }) => at !== answerAt && stemOf(at) && stemOf(at) === stemOf(answerAt)).map(take);

  const isUnnamed = ({ name }: Column): boolean => !name || name.role === 'any' || isWeak(name);
  const repeating = free.filter(
    (column) => column.kind === 'text' && column.repeats && isCategoryLike(column, isUnnamed(column)),
  );
  const guessedCategory = namedCategory ? undefined : take(repeating.find(isUnnamed) ?? repeating[0]);
  const mayBeClue = (column: Column): boolean =>
    isUnnamed(column) &&
    !column.repeats &&
    (column.kind === 'text' || (column.kind === 'signs' && column.at > answerAt));
  if (names) {
    const clue = namedClue ?? free.find((column) => mayBeClue(column) && !holdsAnswers(body, column.at, answerAt));
    return {
      answers: [answerAt, ...twins.map((twin) => twin?.at ?? -1)],
      clue: clue?.at ?? -1,
      category: (namedCategory ?? guessedCategory)?.at ?? -1,
      isCategoryGuessed: !namedCategory,
      quiz,
    };
  }

  // With no names the order is answer, clue, category. Typed text leaves a place empty to skip it.
  const holdsPlace = ({ at, kind }: Column): boolean => kind === 'empty' && origin !== 'spreadsheet' && at > answerAt;
  const [clue, third] = free.filter((column) => mayBeClue(column) || holdsPlace(column));
  const isThirdCategory =
    third &&
    (third.cells.length < ENOUGH_ROWS ||
      shareOf(third.cells, (cell) => third.cells.indexOf(cell) !== third.cells.lastIndexOf(cell)) > 0.3);
  // A clue or a category may first appear below the rows that were sampled.
  const clueAt = clue?.at ?? columns.length;
  const categoryAt = guessedCategory?.at ?? (isThirdCategory ? third.at : Math.max(clueAt + 1, columns.length));
  return { answers: [answerAt], clue: clueAt, category: categoryAt, quiz };
}

/** The first column of words, unless it is plainly the category or the clue of a later one. */
function likeliestAnswer(columns: readonly Column[]): Column | undefined {
  const texts = columns.filter(({ kind, name }) => kind === 'text' && (!name || name.role === 'any' || isWeak(name)));
  const varied = texts.filter(({ repeats }) => !repeats);
  const [first] = texts;
  const [leading, next] = varied;
  if (!first || !leading) return first ?? columns.find(({ kind, name }) => kind === 'technical' && !name);
  // A word with several meanings repeats too, but not much.
  const mayBeHeadword =
    first.repeats && new Set(first.cells).size > first.cells.length / 3 && meanWords(leading.cells) > 3;
  if (mayBeHeadword && !first.cells.some(startsUpper)) return first;
  if (!next || next.cells.length < 0.8 * leading.cells.length) return leading;
  const code = meanWords(next.cells) <= 1.2 ? /^[A-Z][A-Za-z]?$/ : /^[A-Z]{2}$/;
  const isCoded = leading.cells.length > 2 && leading.cells.every((cell) => code.test(cell));
  return isCoded || asksFor(leading, next) ? next : leading;
}

/** Whether one column holds questions or definitions, and the other what they ask for. */
function asksFor({ cells: clues }: Column, { cells: answers }: Column): boolean {
  if (shareOf(clues, isQuestion) > 0.6 && shareOf(answers, isQuestion) < 0.2) return true;
  const areVaried = answers.length >= 5 && new Set(answers).size >= 0.9 * answers.length;
  return areVaried && meanWords(clues) >= 4 && meanWords(answers) <= 1.3;
}

/** The back of a card may hold the word, and in Jeopardy the "answer" is the clue. */
function isCardReversed(answer: Column, clue: Column, names: Names): boolean {
  if (!/^(?:question|back)$/i.test(names?.[clue.at]?.trim() ?? '') || clue.kind !== 'text') return false;
  return asksFor(answer, clue) || (meanWords(answer.cells) >= 8 && meanWords(clue.cells) <= 3);
}

/** No column holds words that are not something else. */
function fallbackAnswer(columns: readonly Column[], clue: Column | undefined): number {
  const texts = columns.filter(({ kind }) => kind === 'text');
  if (texts.length === 0) return columns.find(({ kind }) => kind !== 'empty')?.at ?? 0;
  if (clue || texts.length > 1) throw new FileRefusal({ type: 'no-answers' });
  return texts[0]?.at ?? 0;
}

function isCategoryLike({ name, cells }: Column, isUnnamed: boolean): boolean {
  return isUnnamed || (name?.role === 'detail' && new Set(cells).size > 1);
}

/** Example sentences and plurals would give the answer away. */
function holdsAnswers(body: readonly Row[], column: number, answer: number): boolean {
  return (
    shareOf(body, ({ cells }) => cells[answer] && cells[column]?.toLowerCase().includes(cells[answer].toLowerCase())) >
    0.6
  );
}

function report({ answers, clue, category, quiz }: ColumnLayout, columns: readonly Column[], reading: Reading): void {
  const besides = (column: number): number[] => answers.map((answer) => column + answer - (answers[0] ?? 0));
  for (const { at, label, kind, repeats, name } of columns) {
    if (kind === 'empty' || (quiz?.options.includes(at) && quiz.marker >= 0)) continue;
    if (quiz && (at === quiz.marker || quiz.options.includes(at))) reading.decide('quiz', label);
    else if (answers.includes(at)) reading.decide('answer', label);
    else if (clue >= 0 && besides(clue).includes(at)) reading.decide('clue', label);
    else if (at === category) reading.decide(repeats && name?.role !== 'category' ? 'repeats' : 'category', label);
    else reading.decide(kind === 'numbers' ? 'numbers' : 'unused', label);
  }
}
