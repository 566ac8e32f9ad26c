import type { Role } from '../choices.ts';
import { blankedOut, filledCells, firstCell, type ListDocument } from '../document.ts';
import { MAX_NESTING } from '../limits.ts';
import { isQuestion, most, sampleOf } from '../traits.ts';
import { parseCsv } from './csv.ts';
import { ENTITY, textOfHtml } from './html.ts';

const HEADER = /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column|if matches):(.*)$/gim;
const SURE_HEADER = /^#(?:separator:\S|html:(?:true|false)|\w+ column:\d|(?:columns|notetype|deck):\S)/im;
const HEAD = /^(?:(?:#.*)?\n){0,50}/;
const MARKUP = /<\/?(?:b|i|u|br|div|span|p|em|strong|font|img|ul|li)\b[^<>]*>|\[sound:/i;
const SEPARATORS: Record<string, string> = { tab: '\t', pipe: '|', semicolon: ';', colon: ':', comma: ',', space: ' ' };
/** A cloze with none inside it. */
const CLOZE = /\{\{c([\d,]+)::((?:(?!\{\{|\}\}).)*)\}\}/gs;
const MAX_NOTE_LENGTH = 5000;
const GAP = '…';

/** By its header lines. An older export has none, but has cloze notes, sounds or HTML between tabs. */
export function isAnki(start: string): boolean {
  const lines = start.split('\n').filter(Boolean);
  const hasFields = most(lines, (line) => line.includes('\t')) && (MARKUP.test(start) || ENTITY.test(start));
  return SURE_HEADER.test(HEAD.exec(start)?.[0] ?? '') || most(lines, (line) => /\{\{c\d+::/.test(line)) || hasFields;
}

/** A note's first two fields are the answer and the clue, and its deck is the category. */
export function readAnki(text: string): ListDocument {
  const head = HEAD.exec(text)?.[0] ?? '';
  const settings = new Map([...head.matchAll(HEADER)].map(([, name = '', value = '']) => [name.toLowerCase(), value]));
  const body = blankedOut(head) + text.slice(head.length);
  const named =
    settings.get('separator') ??
    [...'\t|;'].find((sign) => body.includes(sign) && (sign !== ';' || !body.includes('{{c'))) ??
    'tab';
  const delimiter = SEPARATORS[named.trim().toLowerCase()] ?? named.charAt(0);
  const [deck = -1, ...others] = ['deck', 'guid', 'notetype', 'tags'].map(
    (name) => Number(settings.get(`${name} column`) ?? 0) - 1,
  );
  const fieldsOf = (cells: readonly string[]): string[] =>
    cells.filter((_, column) => column !== deck && !others.includes(column));
  const hasHtml = settings.get('html')?.trim().toLowerCase() !== 'false';

  const notes = parseCsv(body, delimiter).filter((row) => !firstCell(row).startsWith('# '));
  const rows = notes.flatMap(({ line, cells }) => {
    const fields = fieldsOf(cells).map((field) =>
      (hasHtml ? textOfHtml(field) : field).replace(/\[sound:[^[\]]*\]/g, ''),
    );
    // A deck inside another is written Parent::Child.
    const group = (cells[deck] || settings.get('deck'))?.split('::').at(-1);
    const [front = ''] = fields;
    return (/\{\{c\d/.test(front) ? clozeCards(front.slice(0, MAX_NOTE_LENGTH)) : [fields]).map((card) => ({
      line,
      cells: card,
      group,
    }));
  });
  const names = body.includes('{{c') ? undefined : settings.get('columns')?.split(delimiter);
  // Fields of the user's own are judged as a table's columns are.
  const isPlain =
    body.includes('{{c') ||
    !(names || most(sampleOf(rows), (row) => isQuestion(firstCell(row)) || filledCells(row).length > 2));
  const roles: Role[] | undefined = isPlain ? ['answer', 'clue'] : undefined;
  return { format: 'anki', sections: [{ rows, names: names ? fieldsOf(names) : null, roles }] };
}

/** One card for each number: what it hides is the answer, and the sentence with a gap is the clue. */
function clozeCards(note: string): string[][] {
  // An image occlusion hides a shape, which has no text to guess.
  if (note.includes('::image-occlusion:')) return [['', GAP]];
  const numbers = new Set([...note.matchAll(/\{\{c([\d,]+)::/g)].flatMap(([, list = '']) => list.split(',')));
  return [...numbers].map((number) => {
    let [clue, answer] = [note, ''];
    // Clozes may be inside each other, so they are opened from the innermost out.
    for (let depth = 0; depth < MAX_NESTING && clue.includes('{{c'); depth++) {
      clue = clue.replace(CLOZE, (_, list: string, inside: string) => {
        const [text = '', hint] = inside.split('::');
        if (!list.split(',').includes(number)) return text;
        answer ||= text;
        return hint ? `${GAP} (${hint})` : GAP;
      });
    }
    return [answer, clue.trim() === GAP ? '' : clue];
  });
}
