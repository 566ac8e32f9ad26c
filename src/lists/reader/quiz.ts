// A quiz's table has a column for each option, and marks the right one.

import { isOptionName, nameWords } from './column-names.ts';
import { columnNumber, type Row } from './document.ts';

const MARK = /^(?:correct|right|key|answer(?: ?(?:key|index))?$|gabarito|oikea|correta|(?:resposta|respuesta)(?: c|$))/;

interface Quiz {
  readonly rows: readonly Row[];
  readonly names: readonly string[] | null;
  /** The columns of the options and the mark, which are not played as they are. */
  readonly spent: readonly number[];
  readonly isSure: boolean;
}

/**
 * Adds a column that holds the text of the right option, if the table is a quiz. The mark is an option's number,
 * letter or text, or else a `*` on the option. A program's data may count from 0, so it gets a column for each count.
 */
export function withRightOptions(rows: readonly Row[], names: readonly string[] | null, isData: boolean): Quiz {
  const options = names?.flatMap((name, at) => (isOptionName(name) ? at : [])) ?? [];
  if (!names || options.length < 2) return { rows, names, spent: [], isSure: true };
  const markAt = names.findIndex((name) => MARK.test(nameWords(name).join(' ')));
  const optionsOf = ({ cells }: Row): string[] => options.map((at) => cells[at]?.trim() ?? '');
  const markOf = ({ cells }: Row): string => cells[markAt]?.trim() ?? '';
  const isStarred = (option: string): boolean => /^\*|\*$/.test(option);
  if (markAt < 0 && !rows.some((row) => optionsOf(row).some(isStarred)))
    return { rows, names, spent: [], isSure: false };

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
  return {
    rows: rows.map((row) => ({
      ...row,
      cells: [...names.map((_, at) => row.cells[at] ?? ''), ...firsts.map((first) => rightOption(row, first))],
    })),
    names: [...names, ...firsts.map((first) => `Correct answer (${first}…)`)],
    spent: [...options, markAt, names.length + 1],
    isSure: firsts.length === 1,
  };
}
