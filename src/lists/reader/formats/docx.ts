import { MAX_COLUMNS } from '../limits.ts';
import type { Row } from '../table/table.ts';
import type { Archive } from './archive.ts';
import type { Block } from './outline.ts';
import { type Attributes, attribute } from './xml.ts';

export const DOCUMENT = 'word/document.xml';

/** What a paragraph is, as its style or its own properties say. */
interface Look {
  heading?: number;
  item?: number;
  isContents?: boolean;
}

const SPACING: Record<string, string | undefined> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
// Text boxes, the copy of a drawing that is kept for old programs, and what was moved or restyled under review.
const ASIDES = ['txbxContent', 'Fallback', 'moveFrom', 'pPrChange', 'rPrChange', 'rt'];

export function readDocx(archive: Archive): Block[] {
  const styles = readStyles(archive);
  const blocks: Block[] = [];
  let rows: Row[] = [];
  let cells: string[] = [];
  let boldRows: boolean[] = [];
  let look: Look = {};
  let [line, tables, asides] = [0, 0, 0];
  let [text, isRunBold, isAllBold] = ['', false, true];

  function endParagraph(): void {
    const { heading, item, isContents } = look;
    if (tables > 0) text += '\n';
    else if (isContents) line++;
    else if (heading !== undefined) blocks.push({ type: 'heading', line: ++line, text, level: heading });
    else if (item !== undefined) blocks.push({ type: 'item', line: ++line, text, level: item });
    else
      for (const part of text.split('\n'))
        blocks.push({ type: 'paragraph', line: ++line, text: part, isBold: isAllBold && part !== '' });
  }

  archive.walk(DOCUMENT, {
    open(name, attributes, path) {
      if (ASIDES.includes(name)) asides++;
      if (asides > 0) return;
      if (name === 'tbl' && ++tables === 1) [rows, boldRows] = [[], []];
      else if (name === 'tr' && tables === 1) [cells, isAllBold] = [[], true];
      else if (name === 'tc' && tables === 1) text = '';
      else if (name === 'p' && tables === 0) [text, look, isAllBold] = ['', {}, true];
      else if (name === 'pStyle') look = { ...styles.get(valueIn(attributes)) };
      else if (name === 'r') isRunBold = false;
      else if (name === 'b') isRunBold = !/^(?:0|false)$/.test(valueIn(attributes));
      else if (path.at(-2) === 'r') text += SPACING[name] ?? '';
      else noteProperty(look, name, valueIn(attributes));
    },
    text(content, path) {
      if (asides > 0 || path.at(-1) !== 't') return;
      text += content;
      isAllBold &&= isRunBold || content.trim() === '';
    },
    close(name) {
      if (ASIDES.includes(name)) asides--;
      else if (asides > 0) return;
      else if (name === 'p') endParagraph();
      else if (name === 'tc' && tables === 1 && cells.length < MAX_COLUMNS) cells.push(text.trim());
      else if (name === 'tr' && tables === 1) {
        rows.push({ line: ++line, cells });
        boldRows.push(isAllBold);
      } else if (name === 'tbl' && --tables === 0) {
        const hasHeader = boldRows[0] === true && boldRows[1] === false && (rows[0]?.cells.length ?? 0) > 1;
        blocks.push({ type: 'table', line, rows, hasHeader });
      }
    },
  });
  return blocks;
}

/** A style's ID is in the writer's language, but the names of Word's own styles are always English. */
function readStyles(archive: Archive): Map<string, Look> {
  const styles = new Map<string, Look>();
  let look: Look = {};
  archive.walk('word/styles.xml', {
    open(name, attributes) {
      const value = valueIn(attributes);
      if (name === 'style') {
        look = {};
        styles.set(attribute(attributes, 'styleId') ?? '', look);
      } else if (name !== 'name') noteProperty(look, name, value);
      else if (/^(?:sub)?title$|^heading \d$/i.test(value)) look.heading = Number(/\d/.exec(value) ?? 0);
      else if (/^toc /i.test(value)) look.isContents = true;
    },
  });
  return styles;
}

function noteProperty(look: Look, name: string, value: string): void {
  if (name === 'outlineLvl' && Number(value) < 9) look.heading ??= Number(value) + 1;
  else if (name === 'ilvl') look.item = Number(value) || 0;
  else if (name === 'numId' && value === '0') delete look.item;
  else if (name === 'numId') look.item ??= 0;
}

function valueIn(attributes: Attributes): string {
  return attribute(attributes, 'val') ?? '';
}
