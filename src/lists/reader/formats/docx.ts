import type { ListDocument, Row } from '../document.ts';
import type { Archive } from './archive.ts';
import { type Block, readOutline } from './outline.ts';
import { attribute } from './xml.ts';

/** What a paragraph or a run is, as its style or its own properties say. */
interface Look {
  heading?: number;
  item?: number;
  isHidden?: boolean;
}

/** Word's tables have no more columns than this. */
const MOST_SPANNED = 63;
const SPACING: Record<string, string | undefined> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
/** What Word's AutoCorrect makes of arrows and smileys, by their places in Wingdings and Symbol. */
const SYMBOLS: Record<string, string | undefined> = {
  E0: '→',
  E8: '→',
  AE: '→',
  DE: '→',
  DF: '←',
  E7: '←',
  F3: '↔',
  '4A': '☺',
  '4B': '😐',
  '4C': '☹',
};
// A `Choice` is repeated in its `Fallback`. The others were moved or restyled under review, or are a reading aid.
const ASIDES = ['Choice', 'moveFrom', 'del', 'pPrChange', 'rPrChange', 'rt'];

export function readDocx(archive: Archive, main: string): ListDocument {
  const styles = readStyles(archive);
  const blocks: Block[] = [];
  /** A text box has paragraphs inside a paragraph. */
  const paragraphs: { text: string; look: Look }[] = [];
  let rows: Row[] = [];
  let cells: string[] = [];
  let run: Look = {};
  let [line, tables, asides, span] = [0, 0, 0, 1];
  let [cell, hasHeader, isMerged] = ['', false, false];

  function write(text: string): void {
    const paragraph = paragraphs.at(-1);
    if (paragraph && !run.isHidden) paragraph.text += text;
  }

  function endParagraph(): void {
    const { text = '', look: { heading, item, isHidden } = {} } = paragraphs.pop() ?? {};
    if (isHidden) return;
    if (tables > 0) cell += `${text}\n`;
    else if (heading !== undefined) blocks.push({ type: 'heading', line: ++line, text, level: heading });
    else if (item !== undefined) blocks.push({ type: 'item', line: ++line, text, level: item });
    else for (const part of text.split('\n')) blocks.push({ type: 'paragraph', line: ++line, text: part, level: 0 });
  }

  function skipCells(count: number): void {
    for (let left = Math.min(count, MOST_SPANNED); left > 0; left--) cells.push('');
  }

  archive.walk(main, {
    open(name, attributes, path) {
      if (ASIDES.includes(name)) asides++;
      if (asides > 0) return;
      const [value, look] = [attribute(attributes, 'val') ?? '', paragraphs.at(-1)?.look ?? {}];
      if (name === 'tbl' && ++tables === 1) [rows, hasHeader] = [[], false];
      else if (name === 'tr' && tables === 1) cells = [];
      else if (name === 'tc' && tables === 1) [cell, span, isMerged] = ['', 1, false];
      else if (name === 'gridSpan' && tables === 1) span = Number(value);
      else if (name === 'gridBefore' && tables === 1) skipCells(Number(value));
      else if (name === 'vMerge' && tables === 1) isMerged = value !== 'restart';
      else if (name === 'tblHeader') hasHeader = isOn(value);
      else if (name === 'p') paragraphs.push({ text: '', look: {} });
      else if (name === 'r') run = {};
      else if (name === 'pStyle' || name === 'rStyle') Object.assign(name === 'pStyle' ? look : run, styles.get(value));
      else if (name === 'sym') write(SYMBOLS[attribute(attributes, 'char')?.slice(-2).toUpperCase() ?? ''] ?? '•');
      else if (path.at(-2) === 'r') write(SPACING[name] ?? '');
      else noteProperty(path.at(-2) === 'rPr' ? run : look, name, value);
    },
    text: (content, path) => asides === 0 && path.at(-1) === 't' && write(content),
    close(name) {
      if (ASIDES.includes(name)) asides--;
      else if (asides > 0) return;
      else if (name === 'p') endParagraph();
      else if (name === 'tc' && tables === 1) {
        cells.push(isMerged ? (rows.at(-1)?.cells[cells.length] ?? '') : cell.trim());
        skipCells(span - 1);
      } else if (name === 'tr' && tables === 1) rows.push({ line: ++line, cells });
      else if (name === 'tbl' && --tables === 0) blocks.push({ type: 'table', table: { rows, hasHeader } });
    },
  });
  return { format: 'docx', ...readOutline(blocks) };
}

/** A style's ID is in the writer's language, but the names of Word's own styles are always English. */
function readStyles(archive: Archive): Map<string, Look> {
  const styles = new Map<string, Look>();
  let look: Look = {};
  archive.walk('word/styles.xml', {
    open(name, attributes) {
      const value = attribute(attributes, 'val') ?? '';
      if (name === 'style') {
        look = {};
        styles.set(attribute(attributes, 'styleId') ?? '', look);
      } else if (name !== 'name') noteProperty(look, name, value);
      else if (/^(?:sub)?title$|^heading \d$/i.test(value)) look.heading = Number(/\d/.exec(value) ?? 0);
      else if (/^toc /i.test(value)) look.isHidden = true;
    },
  });
  return styles;
}

function noteProperty(look: Look, name: string, value: string): void {
  if (name === 'vanish') look.isHidden = isOn(value);
  else if (name === 'outlineLvl' && Number(value) < 9) look.heading ??= Number(value) + 1;
  else if (name === 'ilvl') look.item = Number(value) || 0;
  else if (name === 'numId' && value === '0') delete look.item;
  else if (name === 'numId') look.item ??= 0;
}

function isOn(value: string): boolean {
  return !/^(?:0|false|off)$/.test(value);
}
