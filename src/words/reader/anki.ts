import { EntryCollector } from './entry-collector.ts';
import { countLineBreaks } from './lines.ts';
import { quotedRows } from './quoted-rows.ts';
import type { ParsedList } from './word-list.ts';

const SETTINGS = /^(?:#[a-z ]{1,20}:[^\n]*(?:\n|$)){1,20}/i;
const SEPARATOR = /^#separator:(tab|comma|semicolon|pipe|colon|space|[\t,;|: ]) *$/im;
const NAMED_SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
const ENTITIES: Record<string, string> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", '#x27': "'" };
const MAX_FIELD_LENGTH = 20_000;

export function isAnkiExport(text: string): boolean {
  return SEPARATOR.test(settingsOf(text));
}

/** A note's first two fields are the answer and the clue, and its deck is the category. */
export function parseAnki(text: string): ParsedList {
  const settings = settingsOf(text).toLowerCase();
  const separator = SEPARATOR.exec(settings)?.[1] ?? '\t';
  const delimiter = NAMED_SEPARATORS[separator] ?? separator;
  const columnOf = (name: string) => Number(new RegExp(`^#${name} column:(\\d+)`, 'm').exec(settings)?.[1] ?? 0) - 1;
  const deck = columnOf('deck');
  const notFields = [deck, ...['guid', 'notetype', 'tags'].map(columnOf)];
  const hasHtml = !settings.includes('#html:false');

  const collector = new EntryCollector();
  // The settings become empty lines, so that line numbers stay true.
  const notes = text.replace(SETTINGS, (lines) => '\n'.repeat(countLineBreaks(lines)));
  const forEachNote = quotedRows(notes, delimiter, 'relaxed');
  forEachNote(({ line, cells }) => {
    const [front = '', back = ''] = cells.filter((_, column) => !notFields.includes(column));
    collector.add(line, fieldText(front, hasHtml), fieldText(back, hasHtml), cells[deck]);
  });
  return { ...collector.toList(delimiter === '\t' ? 'tsv' : 'csv'), delimiter };
}

function settingsOf(text: string): string {
  return SETTINGS.exec(text)?.[0] ?? '';
}

function fieldText(field: string, hasHtml: boolean): string {
  const silent = field.slice(0, MAX_FIELD_LENGTH).replace(/\[sound:[^[\]]*\]/g, '');
  if (!hasHtml) return silent;
  return silent
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(nbsp|amp|lt|gt|quot|#39|#x27);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
