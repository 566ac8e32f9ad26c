import { isComment } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { recogniseName } from '../table/column-names.ts';
import type { CellTable, Row } from '../table/table.ts';
import { shareOf } from '../traits.ts';
import { hasSoundQuotes, literalRows, quotedRows } from './cells.ts';
import { ENTITY, textOfHtml, USUAL_TAG } from './markup.ts';

const HEADER = /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column|if matches):(.*)$/gim;
const SURE_HEADER =
  /^#(?:separator:(?:tab|comma|semicolon|pipe|colon|space|.) *$|html:(?:true|false)|\w+ column:\d|(?:columns|notetype|deck):\S)/im;
const SEPARATORS: Record<string, string> = { tab: '\t', pipe: '|', semicolon: ';', colon: ':', comma: ',', space: ' ' };
const CLOZE = /\{\{c(\d+)::((?:(?!\{\{|\}\}).){1,500})\}\}/gs;
const SOUND = /\[sound:[^[\]]*\]/g;
const GAP = '…';
const SAMPLE_LENGTH = 8192;

/** By its header lines. An older export has none, but has cloze notes, sounds or HTML between tabs. */
export function isAnki(text: string): boolean {
  if (SURE_HEADER.test(headOf(text))) return true;
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n').filter(Boolean);
  if (shareOf(lines, (line) => /\{\{c\d+::/.test(line)) > 0.5) return true;
  const fields = lines.filter((line) => line.includes('\t'));
  return (
    fields.length > lines.length / 2 &&
    fields.some((line) => ENTITY.test(line) || USUAL_TAG.test(line) || line.includes('[sound:'))
  );
}

/** A note's first two fields are the answer and the clue, and its deck is the category. */
export function readAnki(text: string, reading: Reading): CellTable {
  const settings = new Map(
    [...headOf(text).matchAll(HEADER)].map(([, name = '', value = '']) => [name.toLowerCase(), value]),
  );
  const delimiter = delimiterOf(settings.get('separator'), text);
  const [deck = -1, ...others] = ['deck', 'guid', 'notetype', 'tags'].map(
    (name) => Number(settings.get(`${name} column`) ?? 0) - 1,
  );
  const fieldsOf = (cells: readonly string[]): string[] =>
    cells.filter((_, column) => column !== deck && !others.includes(column));
  const hasHtml = settings.get('html')?.trim().toLowerCase() !== 'false';
  const columns = settings.get('columns')?.split(delimiter);
  const names = columns && fieldsOf(columns);
  const hasClozes = /\{\{c\d+::/.test(text);
  const isQuoted = hasSoundQuotes(text, delimiter);
  const keepsAllFields = reading.options.columns !== undefined || settings.size === 0 || names?.some(recogniseName);
  reading.delimiter = delimiter;
  if (hasClozes) reading.decide('cloze');

  function fieldText(field: string): string {
    const shown = (hasHtml ? textOfHtml(field) : field).replace(SOUND, '');
    if (shown !== field) reading.decide('markup');
    return shown;
  }
  function* rows(): Generator<Row> {
    for (const { line, cells } of isQuoted ? quotedRows(text, delimiter, 'strict') : literalRows(text, delimiter)) {
      if (!isQuoted && isComment(cells[0] ?? '')) continue;
      const fields = fieldsOf(cells).map(fieldText);
      // A deck inside another is written Parent::Child.
      const group = (cells[deck] || settings.get('deck'))?.split('::').at(-1);
      const cards = hasClozes ? clozeCards(fields[0] ?? '') : [];
      for (const card of cards) yield { line, cells: card, group };
      if (cards.length === 0) yield { line, cells: keepsAllFields ? fields : fields.slice(0, 2), group };
    }
  }
  return { rows, origin: 'data', names: hasClozes ? null : (names ?? (settings.size > 0 ? null : undefined)) };
}

function headOf(text: string): string {
  return /^(?:(?:#.*)?(?:\n|$)){1,50}/.exec(text.slice(0, SAMPLE_LENGTH))?.[0] ?? '';
}

/** With no header to say, Anki takes the first of its separators that the first note has. */
function delimiterOf(named: string | undefined, text: string): string {
  if (named) return SEPARATORS[named.trim().toLowerCase()] ?? named.charAt(0);
  const note = text
    .slice(headOf(text).length, SAMPLE_LENGTH)
    .split('\n', 1)
    .join()
    .replace(CLOZE, '')
    .replace(new RegExp(ENTITY, 'gi'), '');
  const isCloze = /\{\{c\d+::/.test(text.slice(0, SAMPLE_LENGTH));
  return (isCloze ? ['\t', '|'] : ['\t', '|', ';', ',']).find((sign) => note.includes(sign)) ?? '\t';
}

/** One card for each number: what it hides is the answer, and the sentence with a gap is the clue. */
function clozeCards(sentence: string): string[][] {
  const gaps = [...sentence.slice(0, 5000).matchAll(CLOZE)];
  const firsts = gaps.filter((gap, at) => gaps.findIndex((other) => other[1] === gap[1]) === at);
  return firsts.map(([, number, hidden = '']) => {
    const clue = sentence.slice(0, 5000).replace(CLOZE, (_, other: string, inside: string) => {
      const [shown = '', hint] = inside.split('::');
      return other !== number ? shown : hint ? `${GAP} (${hint})` : GAP;
    });
    return [hidden.split('::')[0] ?? '', clue.trim() === GAP ? '' : clue];
  });
}
