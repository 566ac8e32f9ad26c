// The files of flash card programs, and the HTML in their fields.

import type { Role } from '../choices.ts';
import { checkSize, filledCells, firstCell, type ListDocument, type Row } from '../document.ts';
import { most, sampleOf } from '../items.ts';
import { library } from '../libraries.ts';
import { MAX_NESTING } from '../limits.ts';
import { blankedOut, isBlank, isQuestion } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { parseCsv } from './csv.ts';
import { child, findAll, parseXml, textOf, type XmlElement } from './xml.ts';

const MAX_FIELD_LENGTH = 20_000;
const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;

export function withoutEntities(text: string): string {
  return ENTITY.test(text) ? library('entities').decodeHTMLStrict(text) : text;
}

/** What a piece of HTML shows. */
export function textOfHtml(html: string): string {
  const text = html
    .slice(0, MAX_FIELD_LENGTH)
    .replace(/<(style|script|rt|rp)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi, '')
    .replace(/<\/?(?:br|div|p|li|hr|tr|td)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return withoutEntities(text);
}

const HEADER = /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column|if matches):(.*)$/gim;
const SURE_HEADER = /^#(?:separator:\S|html:(?:true|false)|\w+ column:\d|(?:columns|notetype|deck):\S)/im;
const HEAD = /^(?:(?:#.*)?\n){0,50}/;
const MARKUP = /<\/?(?:b|i|u|br|div|span|p|em|strong|font|img|ul|li)\b[^<>]*>|\[sound:/i;
const SOUND = /\[sound:[^[\]]*\]/g;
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
  const hasClozes = body.includes('{{c');
  const found = [...(hasClozes ? '\t|' : '\t|;')].find((sign) => body.includes(sign));
  const named = settings.get('separator') ?? found ?? 'tab';
  const delimiter = SEPARATORS[named.trim().toLowerCase()] ?? named.charAt(0);
  const placeOf = (name: string): number => Number(settings.get(`${name} column`) ?? 0) - 1;
  const notFields = ['deck', 'guid', 'notetype', 'tags'].map(placeOf);
  const fieldsOf = (cells: readonly string[]): string[] => cells.filter((_, column) => !notFields.includes(column));
  const hasHtml = settings.get('html')?.trim().toLowerCase() !== 'false';

  const notes = parseCsv(body, delimiter).filter((row) => !firstCell(row).startsWith('# '));
  const rows = notes.flatMap(({ line, cells }) => {
    const fields = fieldsOf(cells).map((field) => (hasHtml ? textOfHtml(field) : field).replace(SOUND, ''));
    // A deck inside another is written Parent::Child.
    const group = (cells[placeOf('deck')] || settings.get('deck'))?.split('::').at(-1);
    const [front = ''] = fields;
    const cards = /\{\{c\d/.test(front) ? clozeCards(front.slice(0, MAX_NOTE_LENGTH)) : [fields];
    return cards.map((card) => ({ line, cells: card, group }));
  });
  const names = hasClozes ? undefined : settings.get('columns')?.split(delimiter);
  // Fields of the user's own are judged as a table's columns are.
  const hasOwnFields = (row: Row): boolean => isQuestion(firstCell(row)) || filledCells(row).length > 2;
  const isPlain = hasClozes || !(names || most(sampleOf(rows), hasOwnFields));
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

/** KHangMan's and Parley's format, versions 1 and 2. Translations go by position, since writers number them freely. */
export function readKvtml(text: string, hasChosenColumns: boolean): ListDocument {
  const root = parseXml(text);
  if (root?.name !== 'kvtml') throw new FileRefusal({ type: root?.name === 'Workbook' ? 'old-office' : 'not-a-list' });
  const lessons = new Map<string | undefined, string>();
  let level = findAll(child(root, 'lessons'), 'container');
  for (; level.length > 0; level = level.flatMap((outer) => findAll(outer, 'container')))
    for (const lesson of level)
      for (const { attributes } of findAll(lesson, 'entry')) lessons.set(attributes.id, textOf(child(lesson, 'name')));
  const hasLessons = new Set(lessons.values()).size > 1;

  const cards = findAll(child(root, 'entries') ?? root, 'entry', 'e');
  const sidesOf = (card: XmlElement | undefined): XmlElement[] => findAll(card, 'translation', 'o', 't');
  const wordOf = (side: XmlElement | undefined): string => textOf(child(side, 'text') ?? side);
  const first = cards.some((card) => !isBlank(wordOf(sidesOf(card)[0]))) ? 0 : 1;
  const width = cards.reduce((widest, card) => Math.max(widest, sidesOf(card).length), 2);
  checkSize(cards.length, cards.length * width);
  const rows = cards.map((card) => {
    const sides = sidesOf(card);
    const words = Array.from({ length: width }, (_, at) => wordOf(sides[at]));
    // Version 1 keeps the comment in `r`, for remark, and the language in `l`.
    const comment = (sides[first]?.attributes.r ?? textOf(child(sides[first], 'comment'))).trim();
    const group = hasLessons ? lessons.get(card.attributes.id) : undefined;
    return { line: card.line, cells: [...words, comment || (words[first + 1] ?? '')], group };
  });
  const roles: Role[] = Object.assign([], { [first]: 'answer', [width]: 'clue' });
  const locale = sidesOf(cards[0])[first]?.attributes.l ?? textOf(child(findAll(root, 'identifier')[first], 'locale'));
  return {
    format: 'kvtml',
    title: root.attributes.title ?? textOf(child(child(root, 'information'), 'title')),
    language: hasChosenColumns ? undefined : locale.trim(),
    sections: [{ rows, names: null, roles }],
  };
}
