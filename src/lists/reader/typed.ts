// What people put around the entries of a typed list: comments, a title, headings, numbers and bullets.

import type { ReadChoices } from './choices.ts';
import { blocksOf, doubtAt, firstCell, type Row, runsOf, type Section } from './document.ts';
import { MAX_CATEGORY_LENGTH } from './limits.ts';
import { signsIn, unquoted } from './separators.ts';
import {
  endsSentence,
  isAllCapitals,
  isBlank,
  isLessonName,
  isOneWord,
  isShort,
  namesAList,
  sampleOf,
  shareOf,
  startsLower,
} from './traits.ts';
import type { Doubt } from './word-list.ts';

const COMMENT = /^\s*(?:#|\/\/ |```|[-=_*~]{3,}\s*$)/;
const LINE_TO_WRITE_ON = /^([^_]{0,40}?)\s*_{3,}[\s_]*$/;
const FORM_FIELD = /^\s*\p{L}+: *_{3,}/u;
const HEADING = /^(?:\[([^\]]+)\]|[=*-]{2,} ?([^=*]+?) ?[=*-]{2,}|([^:\t]+):)$/;
const NAMED_LIST = /^(\p{Lu}[^:,]{0,40}): *((?:[^,:]{1,30},){2,}[^,:]{1,30})$/u;
const NUMBER = String.raw`(?:\(?\d{1,4}(?:[.):]| [-–])(?!\d)|\(?(?:[a-zA-Z]\)|(?:[a-z]|[ivx]{2,4})\.)(?=\s))`;
const BULLET = String.raw`(?:[-–*+•·▪◦●○■□☐✓✔✅👉➢►\uf0a7\uf0b7]\ufe0f?|\[[ xX]?\])`;
const MARKER = new RegExp(String.raw`^\s*(?:${NUMBER}\s*|(?:${BULLET}\s*){1,2})(?=[^\s*-])`, 'u');
const NEXT_NUMBER = /\s(?=\d{1,3}[.)] ?\p{L})/u;

/** The lines that are entries, under their headings. Lines that stand outside a numbered list are a section apart. */
export function readTyped(section: Section, choices: ReadChoices): { sections: Section[]; title: string | undefined } {
  const isUnderlined = (at: number): boolean =>
    /^[=-]{3,}\s*$/.test(firstCell(section.rows[at + 1])) &&
    (section.rows[at - 1]?.line ?? -1) < (section.rows[at]?.line ?? 0) - 1;
  const lines = section.rows.flatMap((row, at) =>
    entriesOnLine(isUnderlined(at) ? withText(row, `[${firstCell(row)}]`) : row),
  );
  // With a single column, the header choice is about the title.
  const isTitleChosen = choices.header !== undefined && signsIn(firstCell(lines[1])).length === 0;
  const title = !isTitleChosen && isTitle(lines) ? firstCell(lines.shift()) : undefined;
  const { rows, doubt } = underHeadings(lines, choices.separator === undefined);
  const [list, outside] = withoutMarkers(rows);
  const unexplained = outside.find((row) => !endsSentence(firstCell(row)) && !namesAList(firstCell(row)));
  const sections: Section[] = [{ ...section, rows: withoutCommas(list), doubt: section.doubt ?? doubt }];
  if (outside.length > 0)
    sections.push({
      rows: outside,
      isTyped: true,
      isLeftOut: true,
      doubt: unexplained && doubtAt('sections', unexplained),
    });
  return { sections, title };
}

function withText(row: Row, text: string, group = row.group): Row {
  return text === firstCell(row) && group === row.group ? row : { line: row.line, cells: [text], group };
}

/** None for a comment, and several for `1. cat  2. dog`. */
function entriesOnLine(row: Row): Row | Row[] {
  const text = firstCell(row).trimEnd();
  if (isBlank(text) || COMMENT.test(text) || FORM_FIELD.test(text)) return [];
  const parts = /^\s*\d+[.)]/.test(text) ? text.split(NEXT_NUMBER).filter((part) => !isBlank(part)) : [text];
  return parts.map((part) => {
    const word = part.includes('___') ? LINE_TO_WRITE_ON.exec(part)?.[1] : undefined;
    return withText(row, word && signsIn(word).length === 0 ? word : part.trimEnd());
  });
}

/** It speaks of a list, and has a number or an empty line below it. */
function isTitle([first, second, third]: readonly Row[]): boolean {
  const text = firstCell(first);
  if (!first || !second || !namesAList(text) || isLessonName(text) || /\t|:$/.test(text) || MARKER.test(text))
    return false;
  const isSetApart = second.line > first.line + 1 && (!third || third.line <= second.line + 1);
  return isSetApart || /\p{L} \d/u.test(text);
}

function underHeadings(lines: readonly Row[], mayHoldLists: boolean): { rows: Row[]; doubt: Doubt | undefined } {
  const plain = plainHeadings(lines);
  const rows: Row[] = [];
  let [doubted] = plain;
  let heading: string | undefined;
  lines.forEach((row, at) => {
    const text = firstCell(row).trim();
    if (row.group !== lines[at - 1]?.group) heading = undefined;
    const marked = text.length <= MAX_CATEGORY_LENGTH ? HEADING.exec(text)?.slice(1).join('') : undefined;
    const [, name, items] = (mayHoldLists && NAMED_LIST.exec(text)) || [];
    if (items?.split(',').every(isShort)) {
      doubted ??= row;
      for (const item of items.split(',')) rows.push(withText(row, item.trim(), name));
    } else if (at < lines.length - 1 && (marked || isLessonName(text) || plain.has(row)))
      heading = marked ?? text.replace(MARKER, '');
    else rows.push(withText(row, firstCell(row), heading));
  });
  return { rows, doubt: doubted && doubtAt('mixed', doubted) };
}

/** Unmarked headings: each block of lines starts with one that is unlike all the lines below it. */
function plainHeadings(lines: readonly Row[]): Set<Row> {
  const isIndented = (row: Row): boolean => /^\s/.test(firstCell(row));
  const outline = runsOf(lines, (row) => !isIndented(row));
  if (outline.length > 1 && outline.every((run) => run.length > 1) && outline.some((run) => run.length > 2))
    return new Set(outline.map(([row]) => row as Row));
  const blocks = blocksOf(lines);
  if (blocks.length < 2 || lines.every((row) => isOneWord(firstCell(row)))) return new Set();
  const traits = [startsLower, (text: string) => !isAllCapitals(text), (text: string) => signsIn(text).length > 0];
  const isHeaded = ([first, ...rest]: Row[]): boolean =>
    rest.length > 1 &&
    isShort(firstCell(first)) &&
    !HEADING.test(firstCell(first)) &&
    !isLessonName(firstCell(first)) &&
    traits.some((has) => !has(firstCell(first)) && rest.every((row) => has(firstCell(row))));
  return new Set(blocks.every(isHeaded) ? blocks.map(([row]) => row as Row) : []);
}

/** Numbers and bullets are dropped if most lines have them. A line above the start of such a list is its heading. */
function withoutMarkers(rows: readonly Row[]): [list: readonly Row[], outside: Row[]] {
  const countsUp =
    rows.length > 1 &&
    rows.every((row, at) =>
      firstCell(row)
        .trimStart()
        .startsWith(`${at + 1} `),
    );
  const marker = countsUp && !MARKER.test(firstCell(rows[0])) ? /^\s*\d+ +/ : MARKER;
  const unmarked = (row: Row, group?: string): Row => withText(row, firstCell(row).replace(marker, ''), group);
  const isMarked = (row: Row | undefined): boolean => marker.test(firstCell(row));
  // Each numbered answer may have its clue on the next line.
  if (rows.length > 3 && rows.every((row, at) => isMarked(row) === (at % 2 === 0)))
    return [rows.map((row) => unmarked(row)), []];
  if (shareOf(sampleOf(rows), isMarked) < (rows.length > 3 ? 0.5 : 0.6)) return [rows, []];
  const [list, outside]: [Row[], Row[]] = [[], []];
  let heading: string | undefined;
  rows.forEach((row, at) => {
    const [text, next] = [firstCell(row), rows[at + 1]];
    const isAboveStart =
      isMarked(next) && (/^\s*\(?[1a]\b/.test(firstCell(next)) || row.line > (rows[at - 1]?.line ?? -1) + 1);
    if (row.group !== rows[at - 1]?.group) heading = undefined;
    if (isMarked(row)) list.push(unmarked(row, heading));
    else if (isAboveStart && isShort(text) && !endsSentence(text) && !namesAList(text)) heading = text;
    else outside.push(row);
  });
  return [list, outside];
}

/** `"otter",` on each line, as a list is copied out of a program or a sentence. */
function withoutCommas(rows: readonly Row[]): readonly Row[] {
  const hasComma = (row: Row): boolean => /^[^,;]+[,;]$/.test(firstCell(row)) && isShort(firstCell(row));
  if (rows.filter(hasComma).length < 2) return rows;
  return rows.map((row) =>
    isShort(firstCell(row)) ? withText(row, unquoted(firstCell(row).replace(/[,;]$/, ''))) : row,
  );
}
