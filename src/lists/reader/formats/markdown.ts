import type { Token } from 'markdown-it';
import type { ListDocument, Row } from '../document.ts';
import { most } from '../items.ts';
import { library } from '../libraries.ts';
import { blankedOut } from '../traits.ts';
import { type Block, type Paragraph, readOutline } from './outline.ts';

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n)(?:.*\n){0,40}?---(?=\n)/;
const TABLE_RULE = /^(?=.*\|)[ |:]*-{2,}[ |:-]*$/;
const ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
const CHECKBOX = /^\[[ xX]\]\s+/;
const CONTENTS_LINK = /^\[[^\]]*\]\(#[^)]*\)$/;
/** NUL stands for each end of bold text, since markdown-it lets none through. */
const BOLD_START = /^\0[^\0]*[^-–—:=\0]\0(?= +[\p{L}\d])/gmu;
const ALL_BOLD = /^(\*\*|__)[^*_]+\1:?$/;

/** For a file whose name does not say: a table, or a list under headings. Over bare words, # starts a comment. */
export function isMarkdown(start: string): boolean {
  const lines = start.split('\n').filter((line) => line.trim() !== '');
  if (lines.some((line, at) => TABLE_RULE.test(line) && lines[at - 1]?.includes('|'))) return true;
  const others = lines.filter((line) => !/^#{1,6} /.test(line));
  return (others.length < lines.length || start.includes('**')) && most(others, (line) => ITEM.test(line));
}

export function readMarkdown(text: string): ListDocument {
  const tokens = new (library('markdown-it'))({ html: true }).parse(text.replace(FRONT_MATTER, blankedOut), {});
  const blocks: Block[] = [];
  // Under a question, only the ticked item is an answer.
  const isQuiz = /\?\s+- \[[ x]\]/i.test(text) && /- \[x\]/i.test(text);
  let depth = -1;
  let rows: Row[] = [];
  let cells: string[] = [];
  const add = (type: Paragraph['type'], line: number, text: string): unknown =>
    blocks.push({ type, line, text, depth });
  tokens.forEach((token, at) => {
    const line = (token.map?.[0] ?? 0) + 1;
    const opener = tokens[at - 1];
    if (token.type.startsWith('list_item')) depth += token.nesting;
    else if (token.type === 'table_open') {
      rows = [];
      blocks.push({ rows, hasHeader: true });
    } else if (token.type === 'tr_open') {
      cells = [];
      rows.push({ line, cells });
    } else if (token.type === 'fence' || token.type === 'code_block')
      add('paragraph', line + Number(token.type === 'fence'), token.content);
    else if (token.type === 'inline' && !CONTENTS_LINK.test(token.content)) {
      const isCell = opener?.type === 'th_open' || opener?.type === 'td_open';
      const shown = shownText(token, isCell);
      // A rule right under a list of bare words makes all of them one heading, which nobody meant.
      const isHeading =
        opener?.type === 'heading_open'
          ? !shown.includes('\n')
          : depth < 0 && ALL_BOLD.test(token.content) && /list|table/.test(tokens[at + 2]?.type ?? '');
      if (isCell) cells.push(shown);
      else if (isHeading) add('heading', line, shown.replace(/:$/, ''));
      else if (tokens[at - 2]?.type !== 'list_item_open') add('paragraph', line, shown);
      else if (!isQuiz || !shown.startsWith('[ ]')) add('item', line, shown.replace(CHECKBOX, '').replace('\n', ' – '));
    }
  });
  return { format: 'markdown', ...readOutline(blocks) };
}

/** Bold words at the start of a line are an answer, so a dash is put between them and their clue. */
function shownText({ children }: Token, isCell: boolean): string {
  const parts = (children ?? []).map(({ type, content }) => {
    if (type === 'text' || type === 'code_inline') return content;
    if (type.startsWith('strong')) return '\0';
    return type.endsWith('break') ? '\n' : type === 'html_inline' && /^<br/i.test(content) ? ' ' : '';
  });
  const text = parts.join('');
  return (isCell ? text : text.replace(BOLD_START, '$& –')).replaceAll('\0', '');
}
