import type { Reading } from '../reading.ts';
import { type CellTable, type Row, tableOf, withNeighbours } from '../table/table.ts';
import { isQuestion, nearlyAll } from '../traits.ts';
import { startsBlock } from './headings.ts';
import { withoutMarker } from './markers.ts';

const OPTION = /^(\*?)\(?([a-h])[.)]?\s+/i;
const KEY =
  /^(?:(?:correct|(?:correct |right )?answer|ans|(?:oikea )?vastaus|resposta|gabarito|respuesta)\s*:|\^ )\s*/i;
const LABEL = /^(?:#q\s|(?:q|question|clue|hint)\s*\d*\s*[:.)])\s*/i;
const LETTERS = [...'abcdefgh'];

interface Question {
  readonly row: Row;
  text: string;
  key: string;
  readonly options: string[];
}

const isAsked = ({ key, options }: Question): boolean => key !== '' || options.length > 1;

/** Whether this is a typed quiz: each question with lettered options or a line such as "Answer: B" below it. */
export function hasQuestions(top: readonly Row[]): boolean {
  const questions = [...questionsOf(top)].filter(isAsked);
  const lineCount = questions.reduce((sum, { key, options }) => sum + 1 + Number(key !== '') + options.length, 0);
  if (questions.length < 2 || lineCount < 0.7 * top.length) return false;
  return nearlyAll(questions, ({ text, key }) => key || isQuestion(text));
}

/** The questions as a quiz sheet, which is then judged as any other. */
export function tableOfQuestions(lines: Iterable<Row>, reading: Reading): CellTable {
  reading.decide('questions');
  const rows: Row[] = [];
  let width = 0;
  for (const question of questionsOf(lines)) {
    const { row, text, key, options } = question;
    width = Math.max(width, options.length);
    if (isAsked(question)) rows.push({ ...row, cells: [text, key, ...options] });
    else if (rows.length === 0) reading.passOver(row.line, text);
    else reading.decide('lines-left-out', row.line);
  }
  return tableOf(rows, 'data', ['question', 'correct answer', ...LETTERS.slice(0, width)]);
}

function* questionsOf(rows: Iterable<Row>): Generator<Question> {
  let open: Question | undefined;
  for (const [before, row] of withNeighbours(rows)) {
    const text = row.cells.join(' ').trim();
    const [label, star, letter] = OPTION.exec(text) ?? [];
    const unnumbered = withoutMarker(text) ?? text.replace(LABEL, '');
    if (open && !open.key && KEY.test(text)) open.key = text.replace(KEY, '');
    else if (open && label && letter?.toLowerCase() === LETTERS[open.options.length] && !startsQuestion(text))
      open.options.push(star + text.slice(label.length));
    else if (open && !open.key && open.options.length === 0 && !startsBlock(before, row) && unnumbered === text)
      open.text += ` ${text}`;
    else {
      if (open) yield open;
      open = { row, text: unnumbered, key: '', options: [] };
    }
  }
  if (open) yield open;
}

/** "A baby cat is called what?" is not option A. */
function startsQuestion(text: string): boolean {
  return /^a .*\?$/i.test(text);
}
