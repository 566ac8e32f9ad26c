import { SaxesParser } from 'saxes';
import { EntryCollector, isBlank } from './entry-collector.ts';
import { MAX_COLUMNS, MAX_NESTING } from './limits.ts';
import { countLineBreaks } from './lines.ts';
import { Refusal } from './word-file-error.ts';
import type { ParsedList } from './word-list.ts';

// Versions 1 and 2. Whole paths matter: lessons have <entry> too, and conjugations have <t> and <text>.
const ENTRY_PATHS = ['/kvtml/e', '/kvtml/entries/entry'];
const SIDE_PATHS = ['/kvtml/e/o', '/kvtml/e/t', '/kvtml/entries/entry/translation'];
const TEXT_PATHS = ['/kvtml/e/o', '/kvtml/e/t', '/kvtml/entries/entry/translation/text'];
const COMMENT_PATH = '/kvtml/entries/entry/translation/comment';
const MAX_PATH_LENGTH = 64;
const PIECE_LENGTH = 4 * 1024 * 1024;

/** An entry in one language. */
interface Side {
  text: string;
  comment: string;
}

/** KHangMan's and Parley's format. saxes reads no DTD, so an external or custom entity is an error. */
export function parseKvtml(text: string): ParsedList {
  // XML allows nothing before its declaration, but editors leave empty lines there.
  const xml = text.trimStart();
  const firstLine = countLineBreaks(text.slice(0, text.length - xml.length));
  const parser = new SaxesParser();
  const collector = new EntryCollector();
  const parents: string[] = [];
  let path = '';
  let tags = 0;
  let attributes = 0;
  let entryLine = 0;
  let sidesSeen = 0;
  let sides: Side[] = [];
  let side: Side = { text: '', comment: '' };

  parser.on('error', () => {
    throw new Refusal({ type: 'broken-xml', line: firstLine + parser.line });
  });
  parser.on('opentagstart', ({ name }) => {
    if (path === '' && name !== 'kvtml') throw new Refusal({ type: name === 'Workbook' ? 'workbook' : 'not-a-list' });
    if (parents.push(path) > MAX_NESTING) throw new Refusal({ type: 'not-a-list' });
    path = `${path}/${name}`.slice(0, MAX_PATH_LENGTH);
    tags++;
    attributes = 0;
    if (!ENTRY_PATHS.includes(path)) return;
    // The parser has read one character past the name, which may be a line break.
    entryLine = firstLine + parser.line - (parser.column === 0 ? 1 : 0);
    sidesSeen = 0;
    sides = [];
  });
  parser.on('attribute', () => {
    if (++attributes > MAX_COLUMNS) throw new Refusal({ type: 'not-a-list' });
  });
  parser.on('opentag', (tag) => {
    if (!SIDE_PATHS.includes(path)) return;
    // Version 1 keeps the comment in `r`, for remark.
    side = { text: '', comment: tag.attributes.r ?? '' };
    const position = { o: 0, t: 1 }[tag.name] ?? Number(tag.attributes.id ?? sidesSeen++);
    if (position === 0 || position === 1) sides[position] ??= side;
  });
  const addText = (content: string) => {
    if (TEXT_PATHS.includes(path)) side.text += content;
    else if (path === COMMENT_PATH) side.comment += content;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    if (ENTRY_PATHS.includes(path)) {
      const [first, second] = sides;
      collector.add(entryLine, first?.text ?? '', first && !isBlank(first.comment) ? first.comment : second?.text);
    }
    path = parents.pop() ?? '';
  });

  for (let start = 0; start < xml.length; start += PIECE_LENGTH) {
    const tagsBefore = tags;
    parser.write(xml.slice(start, start + PIECE_LENGTH));
    // saxes can take gigabytes to gather one endless DOCTYPE or comment.
    if (tags === tagsBefore && start + PIECE_LENGTH < xml.length) throw new Refusal({ type: 'not-a-list' });
  }
  parser.close();
  return collector.toList('kvtml');
}
