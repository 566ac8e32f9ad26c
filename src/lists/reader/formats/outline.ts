import type { Reading } from '../reading.ts';
import { recogniseName } from '../table/column-names.ts';
import { isRowOfItems } from '../table/grid.ts';
import { type CellTable, filledCells, type Row, tableOf, withNeighbours } from '../table/table.ts';
import { isBlank, isQuestion, isShort, meanWords, nearlyAll, shareOf, wordCount } from '../traits.ts';
import { withoutMarker } from '../typed/markers.ts';
import { decoratedName, isSectionName } from '../typed/titles.ts';

/** A part of a Markdown file or a word processor's document. */
export type Block =
  /** Level 0 is the document's title. */
  | { readonly type: 'heading'; readonly line: number; readonly text: string; readonly level: number }
  | {
      readonly type: 'item';
      readonly line: number;
      readonly text: string;
      readonly level: number;
      readonly isTicked?: boolean;
    }
  | { readonly type: 'paragraph'; readonly line: number; readonly text: string; readonly isBold?: boolean }
  | { readonly type: 'table'; readonly line: number; readonly rows: readonly Row[]; readonly hasHeader: boolean };

const BACK_MATTER = /^(?:licen[cs]e|contribut(?:ing|ors)|(?:table of )?contents|credits|references|sources|see also)$/i;

/** A document's lists and tables, under its headings. Its paragraphs are the list only if it has little else. */
export function tablesOfOutline(all: readonly Block[], reading: Reading): CellTable[] {
  const blocks = withoutBackMatter(all, reading).filter((block) => block.type === 'table' || !isBlank(block.text));
  const glossary = glossaryOf(blocks);
  if (glossary) {
    reading.decide('pairs');
    return [tableOf(glossary, 'data', null)];
  }
  const quiz = quizOf(blocks);
  if (quiz) {
    reading.decide('questions');
    return [tableOf(quiz, 'data', null)];
  }
  const paragraphs = blocks.filter((block) => block.type === 'paragraph');
  const listed = blocks.reduce(
    (sum, block) => sum + (block.type === 'table' ? block.rows.length : Number(block.type === 'item')),
    0,
  );
  const wordLike = paragraphs.filter(({ text }) => wordCount(text) <= 2 || withoutMarker(text) !== undefined);
  const isProseLeftOut =
    listed > 0 &&
    (paragraphs.length <= 3 + listed || wordLike.length < paragraphs.length / 2) &&
    wordLike.length <= 2 + listed;
  const isBoldRare = paragraphs.filter(({ isBold }) => isBold).length <= (paragraphs.length + listed) / 2;
  const levels = blocks.flatMap((block) => (block.type === 'heading' ? block.level : []));
  const children = childrenOfItems(blocks);

  const tables = new Map<string, { rows: Row[]; names: readonly string[] | undefined }>();
  const rowsOf = (key: string, names?: readonly string[]): Row[] => {
    if (!tables.has(key)) tables.set(key, { rows: [], names });
    return tables.get(key)?.rows ?? [];
  };
  let heading: string | undefined;
  let parent: string | undefined;
  const group = (): string | undefined => {
    if (parent ?? heading) reading.decide('headings');
    return parent ?? heading;
  };

  blocks.forEach((block, at) => {
    const next = blocks[at + 1];
    if (block.type !== 'item' || block.level === 0) parent = undefined;
    if (block.type === 'table') {
      const [first, ...body] = block.rows;
      // Markdown has no table without a header, so people put an entry there.
      const labels = block.hasHeader && first ? filledCells(first) : [];
      const names =
        labels.some(recogniseName) || (labels.length > 0 && labels.every(isShort)) ? first?.cells : undefined;
      // Tables with the same columns are judged as one.
      const rows = rowsOf(names ? `names ${names.join('\t')}` : `width ${first?.cells.length}`, names);
      for (const row of names ? body : block.rows) rows.push({ ...row, group: group() });
      return;
    }
    const { line, text } = block;
    const startsList = next?.type === 'item' || next?.type === 'table';
    if (block.type === 'heading') {
      const isOverAll = at === 0 && levels.length > 1 && levels.slice(1).every((level) => level > block.level);
      if (block.level === 0 || isOverAll) reading.passOver(line, text);
      else heading = text;
    } else if (block.type === 'item') {
      if (children === 'entries' && block.level === 0 && isChild(next)) parent = decoratedName(text) ?? text;
      else if (children !== 'clues') rowsOf('lines').push({ line, cells: text.split('\t'), group: group() });
      else if (block.level === 0)
        rowsOf('lines').push({ line, cells: [text, isChild(next) ? next.text : ''], group: group() });
    } else if (
      isShort(text) &&
      next &&
      ((block.isBold && isBoldRare) || (startsList && (isSectionName(text) || decoratedName(text))))
    ) {
      const isOnlyOne = at === 0 && paragraphs.filter(({ isBold }) => isBold).length === 1;
      if (isOnlyOne) reading.passOver(line, text);
      else heading = decoratedName(text) ?? text;
    } else if (isProseLeftOut || (block.isBold && isBoldRare && at === 0)) {
      if (at === 0) reading.passOver(line, text);
      else reading.decide('lines-left-out', line);
    } else {
      rowsOf('lines').push({ line, cells: text.split('\t'), group: group() });
    }
  });
  return [...tables].map(([key, { rows, names }]) => tableOf(rows, key === 'lines' ? 'typed' : 'spreadsheet', names));
}

/** A published list has sections about itself. */
function withoutBackMatter(blocks: readonly Block[], reading: Reading): Block[] {
  let isLeftOut = false;
  return blocks.filter((block) => {
    if (block.type === 'heading') {
      isLeftOut = BACK_MATTER.test(block.text.trim());
      if (isLeftOut) reading.decide('part-left-out', block.text);
    }
    return !isLeftOut;
  });
}

/** A heading for each word, and a paragraph under it that explains the word. */
function glossaryOf(blocks: readonly Block[]): Row[] | undefined {
  const rows = blocks.flatMap((block, at) => {
    const [next, after] = [blocks[at + 1], blocks[at + 2]];
    const isEntry = block.type === 'heading' && next?.type === 'paragraph' && (after?.type ?? 'heading') === 'heading';
    return isEntry && isShort(block.text) && wordCount(next.text) > 1 && !isRowOfItems(next.text.split(','))
      ? { line: block.line, cells: [block.text, next.text] }
      : [];
  });
  const areExplained = meanWords(rows.map(({ cells }) => cells[1] ?? '')) >= 3;
  return areExplained && rows.length > 2 && 2 * rows.length >= 0.7 * blocks.length ? rows : undefined;
}

/** Questions, each over a list of options with the right one ticked. */
function quizOf(blocks: readonly Block[]): Row[] | undefined {
  const lists: { question: string; right?: Block & { type: 'item' } }[] = [];
  for (const [before, block] of withNeighbours(blocks)) {
    if (block.type !== 'item') continue;
    if (before?.type === 'heading' || before?.type === 'paragraph') lists.push({ question: before.text });
    const list = lists.at(-1);
    if (list && block.isTicked) list.right ??= block;
  }
  if (!nearlyAll(lists, ({ right }) => right) || shareOf(lists, ({ question }) => isQuestion(question)) <= 0.5)
    return undefined;
  return lists.flatMap(({ question, right }) =>
    right ? { line: right.line, cells: [right.text, question.replace(/^Q?\d+[.)] /, '')] } : [],
  );
}

function isChild(block: Block | undefined): block is Block & { type: 'item' } {
  return block?.type === 'item' && block.level > 0;
}

/** What the items inside other items are: a word's clues, or the words of a category. */
function childrenOfItems(blocks: readonly Block[]): 'clues' | 'entries' {
  const children = blocks.filter(isChild);
  const parents = blocks.filter((block, at) => !isChild(block) && isChild(blocks[at + 1]));
  const explain =
    children.filter(({ text }) => wordCount(text) > 2 && !/\s[-–—]\s|:\s/.test(text)).length > children.length / 2;
  return children.length > 0 && children.length <= parents.length * (explain ? 2 : 1) ? 'clues' : 'entries';
}
