// What people put around the entries of a typed list: comments, a title, headings, numbers and bullets.

import type { ReadChoices } from './choices.ts';
import { doubtAt, firstCell, type Row, type Section } from './document.ts';
import { sampleOf, shareOf } from './items.ts';
import { MAX_CATEGORY_LENGTH, SAMPLE_ROWS } from './limits.ts';
import { isLessonName, namesAList } from './names.ts';
import { signsIn } from './separators.ts';
import { isBlank, isShort, unquoted } from './traits.ts';
import type { Doubt } from './word-list.ts';

const COMMENT = /^\s*(?:#|\/\/ |```|[-=_*~]{3,}\s*$|\p{L}+: *_{3,})/u;
const LINE_TO_WRITE_ON = /(?<=^[^_:=–-]{0,40})_{3,}[\s_]*$/;
const HEADING = /^(?:\[([^\]]+)\]|[=*-]{2,} ?([^=*]+?) ?[=*-]{2,}|([^:\t]+):)$/;
const NAMED_LIST = /^(\p{Lu}[^:,]{0,40}): *((?:[^,:]{1,30},){2,}[^,:]{1,30})$/u;
const NUMBER = String.raw`(?:\(?\d{1,4}(?:[.):]| [-–])(?!\d)|\(?(?:[a-zA-Z]\)|(?:[a-z]|[ivx]{2,4})\.)(?=\s))`;
const BULLET = String.raw`(?:[-–*+•·▪◦●○■□☐✓✔✅👉➢►\uf0a7\uf0b7]\ufe0f?|\[[ xX]?\])`;
const MARKER = new RegExp(String.raw`^\s*(?:${NUMBER}\s*|(?:${BULLET}\s*){1,2})(?=[^\s*-])`, 'u');
const NEXT_NUMBER = /\s(?=\d{1,3}[.)] ?\p{L})/u;
/** `"otter",` as a list is copied out of a program or a sentence. */
const ENDS_IN_COMMA = /^[^,;]{1,40}[,;]$/;

/** The lines that are entries, under their headings. Lines that stand outside a numbered list are a section apart. */
export function readTyped(section: Section, choices: ReadChoices): { sections: Section[]; title: string | undefined } {
  const lines = section.rows.flatMap(entriesOnLine);
  // With a single column, the header choice is about the title.
  const isTitleChosen = choices.header !== undefined && signsIn(firstCell(lines[1])).length === 0;
  const title = !isTitleChosen && isTitle(lines) ? firstCell(lines.shift()) : undefined;
  const { rows, doubt } = underHeadings(lines, choices.separator === undefined);

  const numberOf = (row: Row): string | undefined => /^\s*(\d+) /.exec(firstCell(row))?.[1];
  const countsUp = rows.length > 1 && rows.every((row, at) => numberOf(row) === String(at + 1));
  const marker = countsUp && !MARKER.test(firstCell(rows[0])) ? /^\s*\d+ +/ : MARKER;
  const isMarked = (row: Row): boolean => marker.test(firstCell(row));
  const hasMarkers = shareOf(sampleOf(rows), isMarked) >= (rows.length > 3 ? 0.5 : 0.6);
  // Each numbered answer may have its clue on the next line.
  const isAllList = !hasMarkers || rows.every((row, at) => isMarked(row) === (at % 2 === 0));
  const hasCommas = sampleOf(rows).filter((row) => ENDS_IN_COMMA.test(firstCell(row))).length > 1;
  const list = (isAllList ? rows : rows.filter(isMarked)).map((row) => {
    const text = hasMarkers ? firstCell(row).replace(marker, '') : firstCell(row);
    return withText(row, hasCommas ? unquoted(text.replace(/[,;]$/, '')) : text);
  });
  const outside = isAllList ? [] : rows.filter((row) => !isMarked(row));
  const listed = { ...section, rows: list, doubt: section.doubt ?? doubt };
  return { sections: [listed, proseBeside(outside, list.length)], title };
}

/** Lines beside a list are left out, which is sure only if they read as prose and are fewer than its entries. */
export function proseBeside(rows: readonly Row[], entries: number): Section {
  const unexplained = rows.find(
    (row) => !/\s\S+\s.*[.!?]$|[:_]$/.test(firstCell(row).slice(-200).trim()) && !namesAList(firstCell(row)),
  );
  const doubted = unexplained ?? (rows.length > entries + 2 ? rows[0] : undefined);
  return { rows, isTyped: true, isLeftOut: true, doubt: doubted && doubtAt('sections', doubted) };
}

function withText(row: Row, text: string, group = row.group): Row {
  return text === firstCell(row) && group === row.group ? row : { line: row.line, cells: [text], group };
}

/** None for a comment, and several for `1. cat  2. dog`. An underlined line is a heading. */
function entriesOnLine(row: Row, at: number, rows: readonly Row[]): Row | Row[] {
  const text = firstCell(row).trimEnd();
  if (isBlank(text) || COMMENT.test(text)) return [];
  const isUnderlined = /^[=-]{3,}\s*$/.test(firstCell(rows[at + 1])) && (rows[at - 1]?.line ?? -1) < row.line - 1;
  if (isUnderlined) return withText(row, `[${text}]`);
  const parts = /^\s*\d+[.)]/.test(text) ? text.split(NEXT_NUMBER).filter((part) => !isBlank(part)) : [text];
  return parts.map((part) => withText(row, (part.endsWith('_') ? part.replace(LINE_TO_WRITE_ON, '') : part).trimEnd()));
}

/** `Unit 2`, or `Unit 2 - Food`. */
function isLessonLine(row: Row | undefined): boolean {
  return isLessonName(firstCell(row).replace(/(?<=\d) ?[-–:][^,:–-]{1,40}$/, ''));
}

/** It speaks of a list, and has a number or an empty line below it. */
function isTitle([first, second, third]: readonly Row[]): boolean {
  const text = firstCell(first);
  if (!first || !second || !namesAList(text) || isLessonLine(first) || /\t|:$/.test(text) || MARKER.test(text))
    return false;
  return (second.line > first.line + 1 && (!third || third.line <= second.line + 1)) || /\p{L} \d/u.test(text);
}

/** `Animals: cat, dog, hen` is a doubt, since it may be a word and its clue. So are lines indented under others. */
function underHeadings(lines: readonly Row[], mayHoldLists: boolean): { rows: Row[]; doubt: Doubt | undefined } {
  const isOverIndented = (_: Row, at: number): boolean =>
    [0, 1, 2].every((below) => /^\s/.test(firstCell(lines[at + below])) === below > 0);
  const isOutline = lines.slice(0, SAMPLE_ROWS).filter(isOverIndented).length > 1;
  let [heading, doubted]: [string?, Row?] = [];
  const rows = lines.flatMap((row, at) => {
    const text = firstCell(row).trim();
    if (row.group !== lines[at - 1]?.group) heading = undefined;
    const [, name, items] = (mayHoldLists && NAMED_LIST.exec(text)) || [];
    if (items?.split(',').every(isShort)) {
      doubted ??= row;
      return items.split(',').map((item) => withText(row, item.trim(), name));
    }
    const found = text.length > MAX_CATEGORY_LENGTH ? null : HEADING.exec(text);
    const isLesson = isLessonName(text) || (isLessonLine(row) && !isLessonLine(lines[at + 1]));
    const marked = isLesson ? text : found?.slice(1).join('');
    const hasIndented = isOutline && isOverIndented(row, at);
    if (hasIndented && !marked) doubted ??= row;
    if (!(marked || hasIndented) || at === lines.length - 1) return withText(row, firstCell(row), heading);
    heading = marked ?? text.replace(MARKER, '');
    return [];
  });
  return { rows, doubt: doubted && doubtAt('mixed', doubted) };
}
