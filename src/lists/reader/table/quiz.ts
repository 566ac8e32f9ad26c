import type { Reading } from '../reading.ts';
import { nearlyAll, shareOf } from '../traits.ts';
import { nameWords } from './column-names.ts';
import { isFlag, namedParts, OPTION_WORDS, saysRight, unnamedParts } from './options.ts';
import { columnOf, type Row } from './table.ts';

type Cells = readonly string[];

/** A sheet of questions, each with options of which one is right. */
export interface Quiz {
  readonly options: readonly number[];
  /** The column that marks the right option, or -1 where a star before the option does. */
  readonly marker: number;
  answerOf(cells: Cells): string;
}

// "2", "B", "b)", "Option 2", and the first of "1,3".
const MARK = new RegExp(
  `^(?:(?:${OPTION_WORDS})[ _]?)?\\(?(\\d|[a-h])(?:[.)]0?)?(?:\\s*(?:[,;&|/ ]|and)\\s*(?:\\d|[a-h]))*$`,
);
const LABEL = /^\(?[a-h][.)]\s+/i;
const STAR = /^\*\s*|\s*\*$/;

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
    const parts = texts.length > 1 ? texts : optionsInCell(only);
    return parts.map((text) => text.trim().replace(LABEL, ''));
  };

  const flags = [...new Set(markers)].filter((column) => columnOf(body, column).every(isFlag));
  if (options.length > 1 && flags.length === options.length) {
    const answerOf = (cells: Cells): string => optionsOf(cells)[flags.findIndex((at) => saysRight(cells[at]))] ?? '';
    return { options, marker: flags[0] ?? -1, answerOf };
  }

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

/** Between signs, or as Python and JSON print a list. */
function optionsInCell(cell: string): string[] {
  if (/^\[['"]/.test(cell))
    return [...cell.matchAll(/'([^']*)'|"([^"]*)"/g)].map((match) => match[1] ?? match[2] ?? '');
  return cell.split(['|', '\n', ';'].find((sign) => cell.includes(sign)) ?? ',');
}
