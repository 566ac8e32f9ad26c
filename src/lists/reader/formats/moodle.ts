// Moodle's two quiz formats in text.

import { blocksOf, firstCell, linesOf, type Row, type Section } from '../document.ts';
import { runsOf } from '../items.ts';
import { isBlank } from '../traits.ts';
import { textOfHtml } from './cards.ts';

const GIFT_OPTIONS = /(?<!\\)\{\s*(?:[=~](?:\\.|[^{}\\])*)\}/s;
/** Its sign, its share of the credit and its text, which ends where the feedback starts. */
const GIFT_OPTION = /(?<!\\)([=~])\s*(?:%(-?[\d.]+)%)?((?:\\.|[^=~#\\])*)/gs;
const GIFT_MARKUP = /^\s*\[(?:html|moodle|plain|markdown)\]/;
const AIKEN_ANSWER = /^\s*(?:answer|vastaus|resposta|respuesta|a): *(.+)/i;
const AIKEN_OPTION = /^\s*([a-h])[.)] +(.+)/i;
const MAX_QUESTION_LENGTH = 20_000;
const QUIZ = { names: null, roles: ['answer', 'clue'] } as const;

/** The questions of a text in either format, or undefined if it is in neither. */
export function readMoodle(text: string, start: string): Section | undefined {
  if (GIFT_OPTIONS.test(start)) return { ...QUIZ, rows: giftRows(text) };
  const lines = start.split('\n');
  const answers = lines.filter((line) => AIKEN_ANSWER.test(line)).length;
  const hasQuestions = lines.some((line) => AIKEN_OPTION.test(line) || /^\s*(?:q|question):|\?\s*$/i.test(line));
  if (answers === 0 || answers < lines.length / 15 || !hasQuestions) return undefined;
  return { ...QUIZ, rows: aikenRows(text) };
}

/** `Who barks? {=dog ~cat}`, with empty lines between the questions. One with no word to guess is reported as skipped. */
function giftRows(text: string): Row[] {
  const unescaped = (part: string): string => part.replace(/\\(.)/g, (_, sign: string) => (sign === 'n' ? ' ' : sign));
  const shown = (part: string): string => textOfHtml(unescaped(part.replace(GIFT_MARKUP, '')));
  return blocksOf(linesOf(text).filter((row) => !isBlank(firstCell(row)))).flatMap((block) => {
    const lines = block.filter((row) => !/^\s*(?:\/\/|\$CATEGORY:)/.test(firstCell(row)));
    const whole = lines.map(firstCell).join('\n').slice(0, MAX_QUESTION_LENGTH);
    const question = whole.replace(/^\s*::(?:\\.|[^\\])*?::/s, '');
    const [options = '{'] = GIFT_OPTIONS.exec(question) ?? [];
    const credited = [...options.slice(1, -1).matchAll(GIFT_OPTION)]
      .map(([, sign, share, answer = '']) => ({ answer, credit: Number(share ?? (sign === '=' ? 100 : 0)) }))
      .filter(({ answer, credit }) => credit > 0 && !answer.includes('->'));
    const [best] = credited.sort((a, b) => b.credit - a.credit);
    const [before = '', after = ''] = question.split(options).map(shown);
    const clue = isBlank(after) ? before : `${before}…${after}`;
    return lines[0] ? { line: lines[0].line, cells: [shown(best?.answer ?? ''), clue] } : [];
  });
}

/** A question, any options as `A. cat`, and `ANSWER: A`. The answer may be written out, as after `Q:` and `A:`. */
function aikenRows(text: string): Row[] {
  const lines = linesOf(text).filter((row) => !isBlank(firstCell(row)));
  return runsOf(lines, (_, previous) => AIKEN_ANSWER.test(firstCell(previous))).map((run) => {
    const answer = AIKEN_ANSWER.exec(firstCell(run.at(-1)))?.[1]?.trim() ?? '';
    const options = run.map((row) => AIKEN_OPTION.exec(firstCell(row)));
    const question = run.findLast((_, at) => !options[at] && (at < run.length - 1 || at === 0));
    const right = options.find((option) => option?.[1]?.toLowerCase() === answer.toLowerCase())?.[2];
    const clue = firstCell(question).replace(/^\s*(?:q:|question:|\d+[.)])\s*/i, '');
    return { line: question?.line ?? 1, cells: [right ?? answer, clue] };
  });
}
