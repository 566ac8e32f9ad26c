import type { Token } from 'markdown-it';
import { doubtAt, filledCells, firstCell, type ListDocument, type Row, type Section } from '../document.ts';
import { most, runsOf } from '../items.ts';
import { library } from '../libraries.ts';
import { isLessonName } from '../names.ts';
import { signsIn } from '../separators.ts';
import { blankedOut, isBlank, isOneWord, isQuestion } from '../traits.ts';
import { proseBeside } from '../typed.ts';
import { type Archive, child, findAll, textOf, type XmlElement } from './archive.ts';

interface Paragraph {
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

/** Word's tables have no more columns than this. */
const MOST_SPANNED = 63;
const SPACING: Record<string, string | undefined> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
/** What Word's AutoCorrect makes of arrows and smileys, by their places in Wingdings and Symbol. */
const SYMBOLS = Object.entries({ '→': /E0|E8|AE|DE/, '←': /DF|E7/, '↔': /F3/, '☺': /4A/, '😐': /4B/, '☹': /4C/ });
// A `Choice` is repeated in its `Fallback`. The others were moved or restyled under review, or are a reading aid.
const ASIDES = ['Choice', 'moveFrom', 'del', 'pPrChange', 'rPrChange', 'rt'];

const settingOf = (parent: XmlElement | undefined, name: string): string | undefined =>
  findAll(parent, name).map(({ attributes }) => attributes.val ?? '')[0];
const isOn = (value: string | undefined): boolean => value !== undefined && !/^(?:0|false|off)$/.test(value);

export function readDocx(archive: Archive, main: string): ListDocument {
  const defined = findAll(archive.xml('word/styles.xml'), 'style');
  const styles = new Map(defined.map((style) => [style.attributes.styleId, style]));
  let line = 0;

  const propertiesOf = (element: XmlElement): XmlElement | undefined => child(element, `${element.name}Pr`);
  const styleOf = (element: XmlElement): XmlElement | undefined =>
    styles.get(settingOf(propertiesOf(element), `${element.name}Style`) ?? '');
  const property = (element: XmlElement, name: string): string | undefined =>
    settingOf(propertiesOf(element), name) ?? settingOf(styleOf(element), name);

  function shownText(parent: XmlElement): string {
    const isHidden = (run: XmlElement): boolean =>
      isOn(property(run, 'vanish') ?? settingOf(styleOf(parent), 'vanish'));
    const runs = findAll(parent, 'r').filter((run) => !isHidden(run));
    const parts = runs.flatMap((run) => findAll(run, 't', 'sym', 'txbxContent', ...Object.keys(SPACING)));
    const symbolOf = ({ attributes }: XmlElement): string =>
      SYMBOLS.find(([, places]) => places.test(attributes.char?.slice(-2).toUpperCase() ?? ''))?.[0] ?? '•';
    return parts.map((part) => (part.name === 'sym' ? symbolOf(part) : (SPACING[part.name] ?? textOf(part)))).join('');
  }

  /** A text box has paragraphs inside a paragraph. */
  function blocksIn(parent: XmlElement | undefined): Block[] {
    return findAll(parent, 'p', 'tbl').flatMap((element) => {
      if (element.name === 'tbl') return tableOf(element);
      // A style's ID is in the writer's language, but the names of Word's own styles are always English.
      const style = settingOf(styleOf(element), 'name') ?? '';
      const outline = Number(property(element, 'outlineLvl'));
      const isHeading = /^heading \d$/i.test(style) || outline < 9;
      const isItem = (property(element, 'numId') ?? '0') !== '0';
      const type = /^(?:sub)?title$/i.test(style) ? 'title' : isHeading ? 'heading' : isItem ? 'item' : 'paragraph';
      const depth = Number(property(element, 'ilvl') ?? 0);
      const own: Block = { type, line: ++line, text: shownText(element), depth };
      return /^toc /i.test(style) ? [] : [own, ...blocksIn(element)];
    });
  }

  function tableOf(table: XmlElement): Section {
    const gap = (count: number): string[] => Array.from({ length: Math.min(count, MOST_SPANNED) }, () => '');
    const rows: Row[] = [];
    for (const row of findAll(table, 'tr')) {
      const cells = gap(Number(property(row, 'gridBefore')));
      for (const cell of findAll(row, 'tc')) {
        const isMerged = (property(cell, 'vMerge') ?? 'restart') !== 'restart';
        const text = isMerged ? rows.at(-1)?.cells[cells.length] : findAll(cell, 'p').map(shownText).join('\n');
        cells.push(text?.trim() ?? '', ...gap(Number(property(cell, 'gridSpan')) - 1));
      }
      rows.push({ line: ++line, cells });
    }
    return { rows, hasHeader: isOn(settingOf(table, 'tblHeader')) };
  }

  return { format: 'docx', ...readOutline(blocksIn(archive.xml(main, ({ name }) => ASIDES.includes(name)))) };
}
