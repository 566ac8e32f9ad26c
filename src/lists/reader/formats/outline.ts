import { doubtAt, filledCells, firstCell, type ListDocument, type Row, runsOf, type Section } from '../document.ts';
import { tableOrLines } from '../header.ts';
import { orHeadingsAsAnswers } from '../sections.ts';
import { signsIn } from '../separators.ts';
import { isBlank, namesAList } from '../traits.ts';

/** A part of a document. A heading of level 0 is its title, and an item's level is its depth in a list. */
export type Block =
  | {
      readonly type: 'heading' | 'item' | 'paragraph';
      readonly line: number;
      readonly text: string;
      readonly level: number;
    }
  | { readonly type: 'table'; readonly table: Section };

type Line = Row & { readonly isItem: boolean };

/**
 * Lists and tables are read under their headings, and an item with items inside it is a heading too. The paragraphs
 * around them are left out, which is sure only if they read as prose. A document with neither is a typed list.
 */
export function readOutline(all: readonly Block[]): Pick<ListDocument, 'sections' | 'title'> {
  const blocks = all.filter((block) => block.type === 'table' || !isBlank(block.text));
  const hasList = blocks.some(({ type }) => type === 'item' || type === 'table');
  const parts: (Line | Section)[] = [];
  let [title, heading, parent]: (string | undefined)[] = [];
  blocks.forEach((block, at) => {
    const next = blocks[at + 1];
    if (block.type === 'table') {
      const rows = block.table.rows
        .filter((row) => filledCells(row).length > 0)
        .map((row) => ({ ...row, group: heading }));
      parts.push(tableOrLines({ ...block.table, rows }));
      return;
    }
    const { type, line, text, level } = block;
    if (type !== 'item' || level === 0) parent = undefined;
    if (type === 'heading' && (level === 0 || (at === 0 && next?.type === 'heading'))) title ??= text;
    else if (type === 'heading') heading = text;
    else if (type === 'item' && next?.type === 'item' && next.level > level && signsIn(text).length === 0)
      parent = text.replace(/:$/, '');
    else parts.push({ line, cells: [text], group: parent ?? heading, isItem: type === 'item' });
  });

  const lines = parts.filter((part) => 'line' in part);
  const paragraphs = new Set<Line | Section>(hasList ? lines.filter(({ isItem }) => !isItem) : []);
  const runs = runsOf(
    parts.filter((part) => !paragraphs.has(part)),
    (part, previous) => 'rows' in part || 'rows' in previous,
  );
  const sections = runs.map(
    (run): Section => run.find((part) => 'rows' in part) ?? { rows: run as Line[], isTyped: true },
  );
  if (paragraphs.size > 0) {
    const rows = [...paragraphs] as Line[];
    const unexplained = rows.find((row) => !/[.!?:_]$/.test(firstCell(row).trim()) && !namesAList(firstCell(row)));
    const doubted =
      unexplained ??
      (rows.length > sections.reduce((sum, section) => sum + section.rows.length, 2) ? rows[0] : undefined);
    sections.push({ rows, isTyped: true, isLeftOut: true, doubt: doubted && doubtAt('sections', doubted) });
  }
  return { title, sections: orHeadingsAsAnswers(sections, lines) };
}
