import type { ListDocument, Row, Section } from '../document.ts';
import type { Archive } from './archive.ts';
import { type Block, readOutline } from './outline.ts';
import { child, findAll, textOf, type XmlElement } from './xml.ts';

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
