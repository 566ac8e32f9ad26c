import type { Token } from 'markdown-it';
import type { ListDocument, Row } from '../document.ts';
import { library } from '../libraries.ts';
import { most } from '../traits.ts';
import { type Block, readOutline } from './outline.ts';

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n)(?:.*\n){0,40}?---(?=\n)/;
const TABLE_RULE = /^(?=.*\|)[ |:]*-{2,}[ |:-]*$/;
const ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
const CHECKBOX = /^\[[ xX]\]\s+/;
const CONTENTS_LINK = /^\[[^\]]*\]\(#[^)]*\)$/;
const ALL_BOLD = /^(\*\*|__)[^*_]+\1:?$/;

/** For a file whose name does not say: a table, or a list under headings. Over bare words, # starts a comment. */
export function isMarkdown(start: string): boolean {
  const lines = start.split('\n').filter((line) => line.trim() !== '');
  if (lines.some((line, at) => TABLE_RULE.test(line) && lines[at - 1]?.includes('|'))) return true;
  const others = lines.filter((line) => !/^#{1,6} /.test(line));
  return (
    (others.length < lines.length || most(others, (line) => /\*\*\S.*\*\*/.test(line))) &&
    most(others, (line) => ITEM.test(line))
  );
}

export function readMarkdown(text: string): ListDocument {
  const MarkdownIt = library('markdown-it');
  const tokens = new MarkdownIt({ html: true }).parse(
    text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, '')),
    {},
  );
  const blocks: Block[] = [];
  // Under a question, only the ticked item is an answer.
  const isQuiz = /\?\s+- \[[ x]\]/i.test(text) && /- \[x\]/i.test(text);
  let depth = 0;
  let rows: Row[] = [];
  let cells: string[] = [];
  const addLines = (first: number, lines: string): void => {
    for (const [below, content] of lines.split('\n').entries())
      blocks.push({ type: 'paragraph', line: first + below, text: content, level: 0 });
  };
  tokens.forEach((token, at) => {
    const line = (token.map?.[0] ?? 0) + 1;
    const opener = tokens[at - 1];
    if (token.type.startsWith('list_item')) depth += token.nesting;
    else if (token.type === 'table_open') {
      rows = [];
      blocks.push({ type: 'table', table: { rows, hasHeader: true } });
    } else if (token.type === 'tr_open') {
      cells = [];
      rows.push({ line, cells });
    } else if (token.type === 'fence' || token.type === 'code_block')
      addLines(line + Number(token.type === 'fence'), token.content);
    else if (token.type === 'inline' && !CONTENTS_LINK.test(token.content)) {
      const isCell = opener?.type === 'th_open' || opener?.type === 'td_open';
      const shown = shownText(token, isCell);
      // A rule right under a list of bare words makes all of them one heading, which nobody meant.
      const isHeading =
        opener?.type === 'heading_open'
          ? !shown.includes('\n')
          : depth === 0 && ALL_BOLD.test(token.content) && /list|table/.test(tokens[at + 2]?.type ?? '');
      if (isCell) cells.push(shown);
      else if (isHeading) blocks.push({ type: 'heading', line, text: shown.replace(/:$/, ''), level: 1 });
      else if (depth === 0 || tokens[at - 2]?.type !== 'list_item_open') addLines(line, shown);
      else if (!isQuiz || !shown.startsWith('[ ]'))
        blocks.push({ type: 'item', line, text: shown.replace(CHECKBOX, '').replace('\n', ' – '), level: depth - 1 });
    }
  });
  return { format: 'markdown', ...readOutline(blocks) };
}

/** Bold words at the start of a line are an answer, so a dash is put between them and their clue. */
function shownText({ children }: Token, isCell: boolean): string {
  const tokens = (children ?? []).filter(({ type, content }) => type !== 'text' || content !== '');
  const parts = tokens.map(({ type, content }, at) => {
    const isLead = type === 'strong_close' && !isCell && (at === 2 || tokens[at - 3]?.type === 'softbreak');
    if (
      isLead &&
      /^ +[\p{L}\d]/u.test(tokens[at + 1]?.content ?? '') &&
      !/[-–—:=]$/.test(tokens[at - 1]?.content ?? '')
    )
      return ' –';
    if (type === 'text' || type === 'code_inline') return content;
    return type.endsWith('break') ? '\n' : type === 'html_inline' && /^<br/i.test(content) ? ' ' : '';
  });
  return parts.join('');
}
