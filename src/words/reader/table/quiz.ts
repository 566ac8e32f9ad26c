import type { Reading } from '../reading.ts';
import { isQuestion, nearlyAll, shareOf } from '../traits.ts';
import { nameWords, recogniseName, WRONG_OPTION } from './column-names.ts';
import { columnOf, type Row, widthOf } from './table.ts';

type Cells = readonly string[];

/** A sheet of questions, each with options of which one is right. */
export interface Quiz {
  readonly options: readonly number[];
  /** The column that marks the right option, or -1 where a star before the option does. */
  readonly marker: number;
  answerOf(cells: Cells): string;
}

const OPTION_WORDS =
  'answer|ans|option|opt|choice|alternative|alternativa|opcao|opcion|resposta|respuesta|vastaus|vaihtoehto|' +
  'vastausvaihtoehto|antwort|reponse|choix|svar|alternativ';
const OPTION_NAME = new RegExp(`^(?:(?:${OPTION_WORDS})s? ?){0,2}#?(\\d|[a-h])$`);
const OPTIONS_NAME = /^(?:options|choices|answers|alternativ[ae]s|opcoes|opciones|vaihtoehdot)$/;
const MARKER_NAME = /\b(?:correc?t|right|key|solu|oikea|cert[ao]|gabarito|richtig|ratt|bonne)/;
// "2", "B", "b)", "Option 2", and the first of "1,3".
const MARK = new RegExp(
  `^(?:(?:${OPTION_WORDS})[ _]?)?\\(?(\\d|[a-h])(?:[.)]0?)?(?:\\s*(?:[,;&|/ ]|and)\\s*(?:\\d|[a-h]))*$`,
);
const LABEL = /^\(?[a-h][.)]\s+/i;
const STAR = /^\*\s*|\s*\*$/;

/** The columns that are named as a quiz's options. */
export function optionColumns(names: Cells): number[] {
  const plain = names.map((name) => nameWords(name).join(' '));
  const counted = plain.flatMap((name, column) => (OPTION_NAME.test(name) ? column : []));
  // Beside options A to D, "Answer 1" says which is right.
  const lettered = counted.filter((column) => /[a-h]$/.test(plain[column] ?? ''));
  if (lettered.length > 1) return lettered;
  return counted.length > 1 ? counted : plain.flatMap((name, column) => (OPTIONS_NAME.test(name) ? column : []));
}

/** Where a marker's numbers never reach either end, they count as the options' names do, or else from 0 in `isData`. */
export function findQuiz(
  names: Cells | undefined,
  rows: readonly Row[],
  isData: boolean,
  reading: Reading,
): Quiz | undefined {
  const { options, markers } = names ? namedParts(names, rows) : unnamedParts(rows);
  if (options.length === 0) return undefined;
  // A template numbers its rows far below the last question.
  const body = rows.filter(({ cells }) => options.some((column) => cells[column]?.trim()));
  const firstNumber = /\d$/.exec(nameWords(names?.[options[0] ?? 0] ?? '').join(''))?.[0];
  const countsFromZero = firstNumber ? firstNumber === '0' : isData;
  const optionsOf = (cells: Cells): string[] => {
    const texts = options.map((column) => cells[column] ?? '');
    const [only = ''] = texts;
    const parts = texts.length > 1 ? texts : only.split(['|', '\n', ';'].find((sign) => only.includes(sign)) ?? ',');
    return parts.map((text) => text.trim().replace(LABEL, ''));
  };

  for (const marker of markers) {
    const markOf = (cells: Cells): string => (cells[marker] ?? '').trim();
    const placeOf = (cells: Cells): string | undefined => MARK.exec(markOf(cells).slice(0, 40).toLowerCase())?.[1];
    const isUsed = (place: (cells: Cells) => number): boolean =>
      body.some(({ cells }) => placeOf(cells) === String(place(cells)));
    const first =
      isUsed(() => 0) || (countsFromZero && !isUsed((cells) => optionsOf(cells).filter(Boolean).length)) ? 0 : 1;
    const byPlace = (cells: Cells): string | undefined => {
      const place = placeOf(cells);
      return place && optionsOf(cells)[place >= 'a' ? place.charCodeAt(0) - 97 : Number(place) - first];
    };
    const byText = (cells: Cells): string | undefined => {
      const text = markOf(cells).replace(LABEL, '').toLowerCase();
      return optionsOf(cells).find((option) => option.toLowerCase() === text);
    };
    const [placed = 0, written = 0] = [byPlace, byText].map((find) => shareOf(body, ({ cells }) => find(cells)));
    if (shareOf(body, ({ cells }) => byPlace(cells) || byText(cells)) < (names ? 0.5 : 0.85)) continue;
    if (placed <= written) {
      return {
        options,
        marker,
        answerOf: (cells) => byText(cells) || (placeOf(cells) ? byPlace(cells) : markOf(cells)) || '',
      };
    }
    if (first === 0 && body.some(({ cells }) => /\d/.test(markOf(cells)))) reading.decide('from-zero');
    return { options, marker, answerOf: (cells) => byPlace(cells) || byText(cells) || '' };
  }

  const starred = (cells: Cells): string =>
    optionsOf(cells)
      .find((option) => STAR.test(option))
      ?.replace(STAR, '') ?? '';
  return nearlyAll(body, ({ cells }) => starred(cells)) ? { options, marker: -1, answerOf: starred } : undefined;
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

function namedParts(names: Cells, body: readonly Row[]): { options: number[]; markers: number[] } {
  const known = optionColumns(names);
  const options = known.length > 0 ? known : countedColumns(names, body);
  const others = names.map((_, column) => column).filter((column) => !options.includes(column));
  const named = (column: number) => recogniseName(names[column] ?? '');
  const plain = (column: number): string => nameWords(names[column] ?? '').join(' ');
  const markers = [
    ...others.filter((column) => MARKER_NAME.test(plain(column))),
    ...others.filter((column) => named(column)?.role === 'answer' || /^ans(?:wer)?\b/.test(plain(column))),
    // A marker of an unknown name stands right after the options.
    ...others.filter(
      (column) => !named(column) && options.includes(column - 1) && !/time|point|score/.test(plain(column)),
    ),
  ];
  return { options, markers };
}

/** With no header, a quiz is a column of questions, two or more options, and a last column that marks one. */
function unnamedParts(body: readonly Row[]): { options: number[]; markers: number[] } {
  const last = widthOf(body) - 1;
  const question = [0, 1].find((column) => shareOf(columnOf(body, column), isQuestion) > 0.5);
  if (question === undefined || last - question < 3) return { options: [], markers: [] };
  return { options: Array.from({ length: last - question - 1 }, (_, at) => question + 1 + at), markers: [last] };
}
