import { isQuestion, meanWords, nearlyAll, repeatsFew, shareOf } from '../traits.ts';
import { nameWords, recogniseName, WRONG_OPTION } from './column-names.ts';
import { columnOf, type Row, widthOf } from './table.ts';

type Cells = readonly string[];

/** Where a quiz has its options, and the columns that may mark the right one, the likeliest first. */
export interface QuizParts {
  readonly options: readonly number[];
  readonly markers: readonly number[];
}

export const OPTION_WORDS =
  'answer|ans|option|opt|choice|alternative|alternativa|opcao|opcion|resposta|respuesta|vastaus|vaihtoehto|' +
  'vastausvaihtoehto|antwort|reponse|choix|svar|alternativ';
const OPTION_NAME = new RegExp(`^(?:(?:${OPTION_WORDS})s? ?){0,2}#?(\\d|[a-h])$`);
const OPTIONS_NAME = /^(?:options|choices|answers|alternativ[ae]s|opcoes|opciones|vaihtoehdot)$/;
const MARKER_NAME = /\b(?:correc?t|right|key|solu|oikea|cert[ao]|gabarito|richtig|ratt|bonne)/;
const NONE: QuizParts = { options: [], markers: [] };

const plainName = (name = ''): string => nameWords(name).join(' ');

export const namesMarker = (name: string): boolean => MARKER_NAME.test(plainName(name));
export const isMark = (cell: string): boolean => /^[\da-h]$/i.test(cell);
export const saysRight = (cell = ''): boolean => /^(?:true|1|yes|y|x|correct|[*✓✔])$/i.test(cell.trim());
export const isFlag = (cell: string): boolean =>
  saysRight(cell) || /^(?:false|0|no|n|incorrect|wrong|)$/i.test(cell.trim());

/** The columns that are named as a quiz's options. Beside options A to D, "Answer 1" is not one. */
export function optionColumns(names: Cells): number[] {
  const plain = names.map(plainName);
  const families = new Map<string, number[]>();
  plain.forEach((name, column) => {
    const stem = name.slice(0, -1);
    if (OPTION_NAME.test(name)) families.set(stem, [...(families.get(stem) ?? []), column]);
  });
  const [largest = []] = [...families.values()].sort((a, b) => b.length - a.length);
  return largest.length > 1 ? largest : plain.flatMap((name, column) => (OPTIONS_NAME.test(name) ? column : []));
}

export function namedParts(names: Cells, body: readonly Row[]): QuizParts {
  const known = optionColumns(names);
  const options = known.length > 0 ? known : countedColumns(names, body);
  const others = names.map((_, column) => column).filter((column) => !options.includes(column));
  const role = (column: number) => recogniseName(names[column] ?? '')?.role;
  const plain = (column: number): string => plainName(names[column]);
  const unknown = others.filter(
    (column) => (role(column) ?? 'any') === 'any' && !/time|point|score/.test(plain(column)),
  );
  const markers = [
    ...others.filter((column) => MARKER_NAME.test(plain(column))),
    ...others.filter((column) => role(column) === 'answer' || /^ans(?:wer)?\b/.test(plain(column))),
    // A marker of an unknown name stands right after the options.
    ...unknown.filter((column) => options.includes(column - 1)),
  ];
  return { options, markers };
}

/** Options under any name that counts, such as "opa, opb, opc", right after a column of questions. */
function countedColumns(names: Cells, body: readonly Row[]): number[] {
  const plain = names.map((name) => nameWords(name).join(''));
  const first = plain.findIndex((name) => /[a1]$/.test(name) && !recogniseName(name.slice(0, -1)));
  const name = plain[first];
  if (!name || WRONG_OPTION.test(name) || shareOf(columnOf(body, first - 1), isQuestion) <= 0.5) return [];
  const columns = [...(name.endsWith('a') ? 'abcdefgh' : '12345678')].flatMap((end, at) =>
    plain[first + at] === name.slice(0, -1) + end ? first + at : [],
  );
  return columns.length > 2 ? columns : [];
}

/** With no header, a quiz is a column of questions, a run of options, and a column beside them that marks one. */
export function unnamedParts(body: readonly Row[]): QuizParts {
  const columns = Array.from({ length: widthOf(body) }, (_, at) => columnOf(body, at));
  const asked = columns.slice(0, 3).findIndex((cells) => shareOf(cells, isQuestion) > 0.5);
  const question = asked >= 0 ? asked : columns.slice(0, 3).findIndex((cells) => meanWords(cells) >= 3);
  if (question < 0) return NONE;
  const marked = columns.findIndex((cells, at) => at > question && nearlyAll(cells, isMark));
  const marker = marked < 0 ? columns.length - 1 : marked;
  const [from, to] = marker === question + 1 ? [marker + 1, columns.length] : [question + 1, marker];
  const options = columns.flatMap((_, at) => (at >= from && at < to ? at : []));
  // Options are alike. Where only some repeat, the columns are an answer, its category and its level.
  const areAlike = new Set(options.map((at) => repeatsFew(columns[at] ?? []))).size === 1;
  return options.length < (asked < 0 ? 3 : 2) || !areAlike ? NONE : { options, markers: [marker] };
}
