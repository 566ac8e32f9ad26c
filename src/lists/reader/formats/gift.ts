import { countLineBreaks } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { type CellTable, type Row, tableOf } from '../table/table.ts';
import { textOfHtml } from './markup.ts';

const OPTIONS = /\{\s*[=~][^{}]*\}/g;
const RIGHT_OPTION = /(?<!\\)=(?:%100%)?((?:\\.|[^=~#}\\])*)/;
const BEFORE_QUESTION = /^\s*(?:::.*?::)?\s*(?:\[(?:html|moodle|plain|markdown)\])?/;
const MAX_QUESTION_LENGTH = 20_000;

const shown = (text: string): string => textOfHtml(text.replace(/\\([~=#{}:])/g, '$1'));

/** Moodle's GIFT, if that is what the text is: `Who barks? {=dog ~cat}`, with empty lines between the questions. */
export function readGift(text: string, reading: Reading): CellTable | undefined {
  if ((text.slice(0, 4000).match(OPTIONS)?.length ?? 0) < 2) return undefined;
  reading.decide('questions');
  const rows: Row[] = [];
  let line = 1;
  for (const block of text.split('\n\n')) {
    const question = block.slice(0, MAX_QUESTION_LENGTH).replace(/^(?:\/\/|\$CATEGORY:).*/gm, '');
    const [options = ''] = question.match(OPTIONS) ?? [];
    const answer = options.includes('->') ? undefined : RIGHT_OPTION.exec(options)?.[1];
    const [before = '', after = ''] = question.replace(BEFORE_QUESTION, '').split(options);
    if (answer) rows.push({ line, cells: [shown(answer), shown(after.trim() ? `${before}…${after}` : before)] });
    else if (question.trim()) reading.decide('lines-left-out', line);
    line += countLineBreaks(block) + 2;
  }
  return tableOf(rows, 'data', null);
}
