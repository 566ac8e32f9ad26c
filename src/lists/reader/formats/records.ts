// The lists in a tree of JSON or YAML, as sections.

import { isKnownHeader, recogniseKey } from '../column-names.ts';
import { checkSize, doubtAt, type Row, runsOf, type Section } from '../document.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { hasLetter } from '../tidy.ts';
import { isQuestion, most, startsLower } from '../traits.ts';
import { withoutEntities } from './html.ts';
import { orHeadingsAsAnswers } from './outline.ts';
import type { Tree } from './tree.ts';

/** A row of a list. `keys` name its cells if it was a record. */
interface Found extends Row {
  readonly keys?: readonly string[];
  readonly standing?: 'doubted' | 'left-out' | undefined;
}
type Place = Pick<Found, 'group' | 'standing'>;

/** Keys that say only "the list is here", and so are no category. */
const LIST_KEY = /^(?:word ?lists?|entries|items|data|list|cards|results|questions|terms|values|categories|answers)$/i;
const ABOUT_KEY = /^(?:tags|meta(?:data)?|authors?|skipped|header|decisions|warnings|doubts)$/i;
const LABEL_KEY = /^(?:name|title|label|nimi|nome|nombre)$/i;
const OPTIONS_KEY = /^(?:options|choices|answers|alternativas|opciones|respuestas|vaihtoehdot)$/i;

const isText = ({ type }: Tree): boolean => type === 'text';
const roleOf = ({ key }: Tree): string | undefined => recogniseKey(key)?.role;
const isMainList = (field: Tree): boolean => !isText(field) && (LIST_KEY.test(field.key) || roleOf(field) === 'answer');
const hasAnswer = ({ items }: Tree): boolean => items.some((field) => isText(field) && roleOf(field) === 'answer');
const hasClue = ({ items }: Tree): boolean => items.some((field) => roleOf(field) === 'clue');

/** Lists of words, of rows or of records, and maps from word to clue. The keys above a list are its category. */
export function sectionsOfTree(tree: Tree): readonly Section[] {
  const found = rowsIn(tree, {}, true);
  const runs = runsOf(found, (row, previous) => !row.keys !== !previous.keys || row.standing !== previous.standing);
  const sections = runs.map((rows): Section => {
    const [{ keys, standing } = {}] = rows;
    const section = { rows, isLeftOut: standing === 'left-out', doubt: standing && doubtAt('sections', rows[0]) };
    if (!keys)
      return { ...section, names: tree.type === 'list' && isKnownHeader(rows[0]?.cells ?? []) ? undefined : null };
    const names = [...new Set(rows.flatMap((row) => row.keys ?? []))].slice(0, MAX_COLUMNS);
    checkSize(rows.length, rows.length * names.length);
    const align = ({ cells, keys: own = [] }: Found): string[] => names.map((name) => cells[own.indexOf(name)] ?? '');
    return { ...section, names, rows: rows.map((row) => ({ line: row.line, cells: align(row), group: row.group })) };
  });
  // Names of categories are capitalised more often than words are.
  const mayDefine = found.every(
    ({ cells, group = '' }) => cells.length === 1 && (startsLower(group) || isQuestion(group)),
  );
  return mayDefine ? orHeadingsAsAnswers(sections, found) : sections;
}

function rowsIn(tree: Tree, place: Place, isRoot = false): Found[] {
  const { type, line, items } = tree;
  if (type === 'text') return [{ line, cells: [firstText(tree)], ...place }];
  if (type === 'list') {
    const haveColumns = items.length > 1 && items[0]?.items[0]?.key === items[1]?.items[0]?.key;
    return items.flatMap((item) => {
      if (item.type === 'list' && item.items.every(isText))
        return { line: item.line, cells: item.items.map(firstText), ...place };
      const isFlat = (haveColumns || item.items.length > 1) && item.items.every(isText);
      const hasList = item.items.some((field) => isMainList(field) && !OPTIONS_KEY.test(field.key));
      const isRecord = item.type === 'map' && !hasList && (isFlat || hasAnswer(item) || hasClue(item));
      return isRecord ? recordOf(item, place) : rowsIn(item, place);
    });
  }
  if (hasAnswer(tree) && most(items, roleOf)) return [recordOf(tree, place)];
  if (items.every(isText))
    return items.map((field) => ({ line: field.line, cells: [field.key, firstText(field)], ...place }));

  // Beside a list that is called the words, the others may be anything, and are left out.
  const lists = items.filter((field) => !isText(field) && !ABOUT_KEY.test(field.key));
  const [words, clues] = ['answer', 'clue'].map((role) => lists.find((list) => roleOf(list) === role)?.items);
  if (words && words.length === clues?.length)
    return words.map((word, at) => ({ line: word.line, cells: [word, clues[at] as Tree].map(firstText), ...place }));
  const hasMain = lists.some(isMainList);
  const hasRecords = lists.some((list) => list.type === 'list' && list.items[0]?.type === 'map');
  const label = isRoot
    ? undefined
    : items.find((field) => isText(field) && (LABEL_KEY.test(field.key) || roleOf(field) === 'category'));
  const standing = place.standing ?? (!hasMain && !isRoot && items.some(isText) ? 'doubted' : undefined);
  const areAlike = lists.length > 1 && new Set(lists.map((list) => list.items[0]?.key)).size === 1;
  return lists.flatMap((list) => {
    const { key } = list;
    const first = (list.type === 'list' && list.items[0]) || list;
    if (list.type === 'map' && hasAnswer(list)) return recordOf(list, place);
    // A record that has a clue, or the same facts as its neighbours, but no answer, is about its key.
    const hasFacts =
      first.type === 'map' && (hasClue(first) || (areAlike && first === list && first.items.every(isText)));
    if (
      hasFacts &&
      !hasMain &&
      !hasAnswer(first) &&
      !first.items.some((field) => isMainList(field) || LABEL_KEY.test(field.key))
    )
      return recordOf({ ...list, items: [{ ...list, type: 'text', key: 'word', text: key }, ...first.items] }, place);
    if (hasMain ? !isMainList(list) : hasRecords && isText(first))
      return rowsIn(list, { group: key, standing: 'left-out' });
    const isName = !hasMain && key.length > 1 && hasLetter(key) && (lists.length > 1 || !startsLower(key));
    return rowsIn(list, { group: isName ? key : (label?.text ?? place.group), standing });
  });
}

/** A quiz's options become a column each, and one that is flagged as right gets the `*` that marks it in a table. */
function recordOf({ line, items }: Tree, place: Place): Found {
  const isRight = (option: Tree): boolean =>
    option.items.some(({ key, text }) => /correct|right/i.test(key) && /^(?:1|true)$/.test(text));
  const fields = items.slice(0, MAX_COLUMNS).flatMap((field) => {
    if (isText(field) || !OPTIONS_KEY.test(field.key)) return { key: field.key, text: firstText(field) };
    const options = (field.items[0]?.type === 'list' ? field.items[0] : field).items.slice(0, 8);
    return options.map((option, at) => ({
      key: `option ${'abcdefgh'[at]}`,
      text: (isRight(option) ? '*' : '') + firstText(option),
    }));
  });
  return { line, keys: fields.map(({ key }) => key), cells: fields.map(({ text }) => text), ...place };
}

/** The text that stands for a value: of several hints the first, and of a record its clue or its first words. */
function firstText(tree: Tree): string {
  if (isText(tree)) return withoutEntities(tree.text);
  const first =
    tree.items.find((item) => roleOf(item) === 'clue') ?? tree.items.find((item) => roleOf(item) !== 'other');
  return first ? firstText(first) : '';
}
