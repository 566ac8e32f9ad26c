import { doubtAt, filledCells, firstCell, type ListDocument, type Row, type Section } from '../document.ts';
import { most, runsOf } from '../items.ts';
import { isLessonName } from '../names.ts';
import { signsIn } from '../separators.ts';
import { isBlank, isOneWord, isQuestion } from '../traits.ts';
import { proseBeside } from '../typed.ts';

export interface Paragraph {
  readonly type: 'title' | 'heading' | 'item' | 'paragraph';
  readonly line: number;
  readonly text: string;
  /** Of an item in its list, from 0. */
  readonly depth: number;
}
/** A part of a document: a paragraph or a table. */
export type Block = Paragraph | Section;

/**
 * Lists and tables are read under their headings, and an item with items inside it is a heading too. The paragraphs
 * around them are left out. A document with neither is a typed list.
 */
export function readOutline(all: readonly Block[]): Pick<ListDocument, 'sections' | 'title'> {
  const blocks = all.filter((block) => 'rows' in block || !isBlank(block.text));
  const hasList = blocks.some((block) => 'rows' in block || block.type === 'item');
  const [lines, prose]: [Row[], Row[]] = [[], []];
  let list: Row[] = [];
  const sections: Section[] = [{ rows: list, isTyped: true }];
  let [title, heading, parent]: (string | undefined)[] = [];
  blocks.forEach((block, at) => {
    if ('rows' in block) {
      const rows = block.rows.filter((row) => filledCells(row).length > 0);
      list = [];
      sections.push({ ...block, rows: rows.map((row) => ({ ...row, group: heading })) }, { rows: list, isTyped: true });
      return;
    }
    const { type, line, text, depth } = block;
    const next: Partial<Paragraph> & Partial<Section> = blocks[at + 1] ?? {};
    const hasItems = type === 'item' && next.type === 'item' && (next.depth ?? 0) > depth;
    if (type !== 'item' || depth === 0) parent = undefined;
    if (type === 'title' || (at === 0 && type === 'heading' && next.type === 'heading')) title ??= text;
    else if (type === 'heading') heading = text;
    else if (hasItems && signsIn(text).length === 0) parent = text.replace(/:$/, '');
    else
      for (const [below, part] of text.split('\n').entries()) {
        lines.push({ line: line + below, cells: [part], group: parent ?? heading });
        (hasList && type !== 'item' ? prose : list).push(lines.at(-1) as Row);
      }
  });
  const size = sections.reduce((sum, { rows }) => sum + rows.length, 0);
  return { title, sections: orHeadingsAsAnswers([...sections, proseBeside(prose, size)], lines) };
}

/**
 * Headings over a few lines may be the words themselves, and the first lines their definitions. If so, the user is
 * offered both readings as sections. `body` is all the rows under the headings, in order.
 */
export function orHeadingsAsAnswers(sections: readonly Section[], body: readonly Row[]): readonly Section[] {
  const groups = runsOf(body, (row, previous) => row.group !== previous.group).filter(([row]) => row?.group);
  const rows = groups.map(([row]) => ({ line: row?.line ?? 1, cells: [row?.group ?? '', firstCell(row)] }));
  const areQuestions = most(rows, (row) => isQuestion(firstCell(row)));
  // A label such as "Definition:" starts every one alike.
  const areDefined =
    most(rows, ({ cells: [, text = ''] }) => !isOneWord(text) && signsIn(text).length === 0) ||
    new Set(rows.map(({ cells }) => cells[1]?.split(/[\s:]/, 1).join())).size === 1;
  const areShort = most(groups, ({ length }) => length <= (areDefined ? 6 : 1));
  if (rows.length < 2 || !(areQuestions || areShort) || rows.some((row) => isLessonName(firstCell(row))))
    return sections;
  const isLikely = areQuestions || areDefined;
  const headings: Section = { rows, names: null, isLeftOut: !isLikely, doubt: doubtAt('sections', rows[0]) };
  return [headings, ...sections.map((section) => (isLikely ? { ...section, isLeftOut: true } : section))];
}
