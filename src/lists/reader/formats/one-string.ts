import { countLineBreaks } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { type CellTable, type Row, tableOf } from '../table/table.ts';
import { nearlyAll } from '../traits.ts';

const SPLIT_STRING =
  /^((?:#.*\n|\n){0,50}(?:\w+ )?\w+ *= *\(?)('''|"""|['"`])([^'"`]*)\2\)?\.split\((?:['"].{1,2}['"])?\)/;
const BRACED_STRINGS = /^[\w ]{0,40}\[\][\w ]{0,40}= *(?:new \w+\[\] *)?\{([^{}]*)\}/;
const INSIDE_CARD = ['\t', ' - ', ','];

/** A whole list in one string: a program's `words = 'cat dog'.split()`, or Quizlet's cards between semicolons. */
export function readOneString(text: string, reading: Reading): CellTable | undefined {
  const rows = splitString(text) ?? bracedStrings(text) ?? cards(text.trimEnd());
  if (!rows) return undefined;
  reading.decide('items');
  return tableOf(rows, 'data', null);
}

function splitString(text: string): Row[] | undefined {
  const [, above = '', , words] = SPLIT_STRING.exec(text) ?? [];
  const first = countLineBreaks(above) + 1;
  return words
    ?.split('\n')
    .flatMap((line, below) =>
      line.split(/[,;]/.test(line) ? /[,;]/ : /\s+/).map((word) => ({ line: first + below, cells: [word] })),
    );
}

/** An array in Java, C or C#. */
function bracedStrings(text: string): Row[] | undefined {
  return BRACED_STRINGS.exec(text)?.[1]
    ?.split('\n')
    .flatMap((line, at) => [...line.matchAll(/"([^"]*)"/g)].map(([, word = '']) => ({ line: at + 1, cells: [word] })));
}

function cards(text: string): Row[] | undefined {
  const texts = text.includes('\n') ? [] : text.split(';').filter(Boolean);
  const sign = INSIDE_CARD.find((inside) => nearlyAll(texts, (card) => card.includes(inside)));
  if (!sign || texts.length < 3) return undefined;
  return texts.map((card) => {
    const [front = '', ...back] = card.split(sign);
    return { line: 1, cells: [front, back.join(sign)] };
  });
}
