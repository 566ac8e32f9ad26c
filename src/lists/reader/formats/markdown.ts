import type { Token } from 'markdown-it';
import { library } from '../libraries.ts';
import type { Row } from '../table/table.ts';
import { shareOf } from '../traits.ts';
import type { Block } from './outline.ts';

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n)(?:.*\n){0,40}?---(?=\n)/;
const TABLE_RULE = /^(?=.*\|)[ |:]*-{2,}[ |:-]*$/;
const ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
const CHECKBOX = /^\[[ xX]\]\s+/;

/** For a file whose name does not say: a table, or a list under headings. Over bare words, # starts a comment. */
export function isMarkdown(text: string): boolean {
  const lines = text
    .slice(0, 4000)
    .split('\n')
    .filter((line) => line.trim() !== '');
  if (lines.some((line, at) => at > 0 && TABLE_RULE.test(line) && lines[at - 1]?.includes('|'))) return true;
  const others = lines.filter((line) => !/^#{1,6} /.test(line));
  const hasMarkup = others.length < lines.length || shareOf(others, (line) => /\*\*\S.*\*\*/.test(line)) > 0.5;
  return hasMarkup && shareOf(others, (line) => ITEM.test(line)) > 0.6;
}

export function parseMarkdown(text: string): Block[] {
  const MarkdownIt = library('markdown-it');
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  const blocks: Block[] = [];
  const fenced: Block[] = [];
  let depth = 0;
  let rows: Row[] = [];
  let cells: string[] = [];
  const tokens = new MarkdownIt({ html: true }).parse(body, {});
  tokens.forEach((token, at) => {
    const line = (token.map?.[0] ?? 0) + 1;
    const opener = tokens[at - 1];
    if (token.type === 'list_item_open') depth++;
    else if (token.type === 'list_item_close') depth--;
    else if (token.type === 'table_open') {
      rows = [];
      blocks.push({ type: 'table', line, rows, hasHeader: true });
    } else if (token.type === 'tr_open') {
      cells = [];
      rows.push({ line, cells });
    } else if (token.type === 'fence' || token.type === 'code_block') {
      const first = line + Number(token.type === 'fence');
      for (const [below, content] of token.content.split('\n').entries())
        fenced.push({ type: 'paragraph', line: first + below, text: content });
    } else if (token.type === 'inline' && opener) {
      const shown = shownText(token);
      if (opener.type === 'th_open' || opener.type === 'td_open') cells.push(shown);
      else if (opener.type === 'heading_open') blocks.push(...headingBlocks(shown, line, Number(opener.tag[1])));
      else if (depth === 0) for (const block of paragraphBlocks(token, shown, line)) blocks.push(block);
      else if (tokens[at - 2]?.type === 'list_item_open' && !isContentsLink(token)) {
        blocks.push({
          type: 'item',
          line,
          text: itemText(token, shown),
          level: depth - 1,
          isTicked: /^\[x\]/i.test(shown),
        });
      }
    }
  });
  // A code block is the list only when there is no other.
  const hasList = blocks.some(({ type }) => type === 'item' || type === 'table');
  if (hasList || fenced.length <= blocks.length) return blocks;
  return [...blocks.filter(({ type }) => type === 'heading'), ...fenced].sort((a, b) => a.line - b.line);
}

function shownText({ children }: Token): string {
  const parts = (children ?? []).map(({ type, content }) => {
    if (type === 'text' || type === 'code_inline') return content;
    return type.endsWith('break') ? '\n' : type === 'html_inline' && /^<br/i.test(content) ? ' ' : '';
  });
  return parts.join('');
}

/** A rule right under a list of bare words makes all of them one heading, which nobody meant. */
function headingBlocks(text: string, line: number, level: number): Block[] {
  const lines = text.split('\n');
  if (lines.length === 1) return [{ type: 'heading', line, text, level }];
  return lines.map((content, below) => ({ type: 'paragraph', line: line + below, text: content }));
}

function paragraphBlocks(token: Token, shown: string, line: number): Block[] {
  const sources = token.content.split('\n');
  return shown.split('\n').map((text, below) => ({
    type: 'paragraph',
    line: line + below,
    text: withBoldLead(sources[below] ?? '', text) ?? text,
    isBold: /^(\*\*|__)[^*_]+\1:?\s*$/.test(sources[below] ?? ''),
  }));
}

/** Words in bold or on the first line are the answer, and what follows them is its clue. */
function itemText({ content }: Token, shown: string): string {
  const text = shown.replace(CHECKBOX, '');
  return withBoldLead(content, text) ?? (/\s[-–—]\s|:\s/.test(text) ? text : text.replace('\n', ' – '));
}

function withBoldLead(source: string, text: string): string | undefined {
  const lead = /^\*\*([^*]+)\*\* +(?![-–—:=( ]|$)/.exec(source)?.[1];
  return lead && text.startsWith(lead) && !/[-–—:=]$/.test(lead) ? `${lead} – ${text.slice(lead.length)}` : undefined;
}

function isContentsLink({ content }: Token): boolean {
  return /^\[[^\]]*\]\(#[^)]*\)$/.test(content);
}
