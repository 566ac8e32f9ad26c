import { doubtAt, filledCells, firstCell, type Row, runsOf, type Section } from './document.ts';
import { signsIn } from './separators.ts';
import { tidyCategory } from './tidy.ts';
import { endsSentence, isLessonName, isOneWord, isQuestion, most } from './traits.ts';
import type { SectionChoice } from './word-list.ts';

/** Each heading of a section can be chosen by itself. With no choice, all count that are not left out. */
export function chooseSections(
  all: readonly Section[],
  chosen: readonly string[] | undefined,
): { counted: Section[]; offered: SectionChoice[] } {
  const ids = chosen && new Set(chosen);
  const offered = new Map<string, SectionChoice>();
  const counted = all.map((section, at) => {
    const runs = runsOf(section.rows, (row, previous) => row.group !== previous.group).filter(([row]) => {
      const id = `${at + 1}/${tidyCategory(row?.group ?? '')}`;
      const name = tidyCategory(row?.group || section.name || filledCells(row).slice(0, 5).join(', '));
      const isCounted = ids?.has(id) ?? !section.isLeftOut;
      if (!offered.has(id)) offered.set(id, { id, name, line: row?.line ?? 1, isCounted });
      return isCounted;
    });
    return { ...section, rows: runs.length === 1 ? (runs[0] ?? []) : runs.flat() };
  });
  return { counted: counted.filter(({ rows }) => rows.length > 0), offered: [...offered.values()] };
}

/**
 * Headings over a line or a few may be the words themselves, and those lines their definitions. If so, the user
 * is offered both readings as sections. `body` is all the rows under the headings, in order.
 */
export function orHeadingsAsAnswers(sections: readonly Section[], body: readonly Row[]): readonly Section[] {
  const groups = runsOf(body, (row, previous) => row.group !== previous.group).filter(([row]) => row?.group);
  const firsts = groups.map(([row]) => firstCell(row));
  const isDefinition = (text: string): boolean => !isOneWord(text) && signsIn(text).length === 0;
  const areQuestions = most(groups, ([row]) => isQuestion(row?.group ?? ''));
  // A label such as "Definition:" starts every one alike, and an example holds the word.
  const areLabelled = new Set(firsts.map((text) => text.split(/[\s:]/, 1).join())).size === 1;
  const hasExample = (rows: Row[]): boolean =>
    rows.some((row) => endsSentence(firstCell(row)) && firstCell(row).includes(row.group ?? ''));
  const areDefined = most(firsts, isDefinition) || areLabelled || most(groups, hasExample);
  const isLikely = areQuestions || (most(groups, (rows) => rows.length <= 6) && areDefined);
  const isPossible = isLikely || groups.every((rows) => rows.length === 1);
  if (groups.length < 2 || !isPossible || groups.some(([row]) => isLessonName(row?.group ?? ''))) return sections;
  const rows = groups.map((under) => ({
    line: under[0]?.line ?? 1,
    cells: [under[0]?.group ?? '', ...under.slice(0, 6).map(firstCell)],
  }));
  const headings: Section = {
    rows,
    names: null,
    roles: areQuestions ? ['clue', 'answer'] : ['answer', 'clue'],
    doubt: doubtAt('sections', rows[0]),
  };
  if (!isLikely) return [...sections, { ...headings, isLeftOut: true }];
  return [headings, ...sections.map((section) => ({ ...section, isLeftOut: true }))];
}
