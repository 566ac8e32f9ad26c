// The lists in a tree of JSON or YAML, as sections.

import type { Role } from '../choices.ts';
import { recogniseKey } from '../column-names.ts';
import { checkSize, doubtAt, firstCell, type Row, runsOf, type Section } from '../document.ts';
import { isKnownHeader } from '../header.ts';
import { orHeadingsAsAnswers } from '../sections.ts';
import { hasLetter } from '../tidy.ts';
import { isOneWord, isQuestion, most, startsLower } from '../traits.ts';
import { withoutEntities } from './html.ts';
import type { Leaf, Mapping, Tree } from './tree.ts';

type Field = Mapping['fields'][number];

/** A row of a list. `keys` name its cells if it was a record. */
interface Found extends Row {
  readonly keys?: readonly string[];
  readonly isLeftOut?: boolean;
  readonly isDoubted?: boolean;
}

type Place = Pick<Found, 'group' | 'isLeftOut' | 'isDoubted'>;

/** Keys that say only "the list is here", and so are no category. */
const LIST_KEY = /^(?:word ?lists?|entries|items|data|list|cards|results|questions|terms|values|categories|answers)$/i;
const ABOUT_KEY = /^(?:tags|meta(?:data)?|authors?|skipped|header|decisions|warnings|doubts)$/i;
const LABEL_KEY = /^(?:name|title|label|nimi|nome|nombre)$/i;
const OPTIONS_KEY = /^(?:options|choices|answers|alternativas|opciones|respuestas|vaihtoehdot)$/i;
const MOST_KEYS = 256;
/** The name at the top of a file is its title, and no category. */
const ROOT: Place = {};

/** Every record of a list has the same few keys. */
const roles = new Map<string, string | undefined>();

function roleOf(key: string): string | undefined {
  if (roles.size > 1000) roles.clear();
  if (!roles.has(key)) roles.set(key, recogniseKey(key)?.role);
  return roles.get(key);
}

const isLeaf = (tree: Tree): tree is Leaf => 'text' in tree;
const isListKey = (key: string): boolean => LIST_KEY.test(key) || roleOf(key) === 'answer';
const hasText = ({ fields }: Mapping, role: Role): boolean =>
  fields.some(([key, value]) => isLeaf(value) && roleOf(key) === role);

/** Lists of words, of rows or of records, and maps from word to clue. The keys above a list are its category. */
export function sectionsOfTree(tree: Tree): readonly Section[] {
  const found: Found[] = [];
  collect(tree, ROOT, found);
  const runs = runsOf(found, (row, previous) => !row.keys !== !previous.keys || row.isLeftOut !== previous.isLeftOut);
  const sections = runs.map((rows): Section => {
    const doubted = rows.find(({ isDoubted }) => isDoubted);
    const section = { rows, isLeftOut: rows[0]?.isLeftOut, doubt: doubted && doubtAt('sections', doubted) };
    if (!rows[0]?.keys)
      return { ...section, names: rows[0] && isKnownHeader(rows[0]) && 'items' in tree ? undefined : null };
    const names = [...new Set(rows.flatMap(({ keys = [] }) => keys))].slice(0, MOST_KEYS);
    checkSize(rows.length, rows.length * names.length);
    const aligned = rows.map(({ line, cells, keys = [], group }) => ({
      line,
      group,
      cells: names.map((name) => cells[keys.indexOf(name)] ?? ''),
    }));
    return { ...section, names, rows: aligned };
  });
  // Names of categories are capitalised more often than words are.
  const mayDefine = found.every(({ cells, keys, group = '' }) => !keys && cells.length === 1 && startsLower(group));
  return (mayDefine && most(found, (row) => !isOneWord(firstCell(row)))) || isQuestion(found[0]?.group ?? '')
    ? orHeadingsAsAnswers(sections, found)
    : sections;
}

function collect(tree: Tree, place: Place, found: Found[]): void {
  const { line } = tree;
  if (isLeaf(tree)) found.push({ line, cells: [withoutEntities(tree.text)], ...place });
  else if ('items' in tree) {
    const isKeyShared = (key: string): boolean =>
      tree.items.slice(0, 2).every((item) => 'fields' in item && item.fields.some(([other]) => other === key));
    for (const item of tree.items) {
      if ('items' in item && item.items.every(isLeaf))
        found.push({ line: item.line, cells: item.items.map(firstText), ...place });
      else if (
        'fields' in item &&
        isRecord(item, item.fields.length > 1 || (tree.items.length > 1 && isKeyShared(item.fields[0]?.[0] ?? '')))
      )
        found.push(recordOf(item, place));
      else collect(item, { ...place }, found);
    }
  } else if (hasText(tree, 'answer') && most(tree.fields, ([key]) => roleOf(key))) found.push(recordOf(tree, place));
  else if (tree.fields.every(([, value]) => isLeaf(value)))
    for (const [key, value] of tree.fields) found.push({ line: value.line, cells: [key, firstText(value)], ...place });
  else collectLists(tree, place, found);
}

/** A mapping that holds lists. Beside one that is called the words, the others may be anything, and are left out. */
function collectLists({ fields }: Mapping, place: Place, found: Found[]): void {
  const label = fields.find(([key, value]) => isLeaf(value) && (LABEL_KEY.test(key) || roleOf(key) === 'category'));
  const isRoot = place === ROOT;
  const lists = fields.filter(([key, value]) => !isLeaf(value) && !ABOUT_KEY.test(key));
  const [words, clues] = ['answer', 'clue'].map((role) => lists.find(([key]) => roleOf(key) === role)?.[1]);
  if (words && clues && 'items' in words && 'items' in clues && words.items.length === clues.items.length) {
    for (const [at, word] of words.items.entries())
      found.push({ line: word.line, cells: [firstText(word), firstText(clues.items[at])], ...place });
    return;
  }
  const hasMain = lists.some(([key]) => isListKey(key));
  const hasRecords = lists.some(([, value]) => 'items' in value && value.items.some((item) => 'fields' in item));
  const firstKeys = new Set(lists.map(([, value]) => ('fields' in value ? value.fields[0]?.[0] : value)));
  for (const [key, value] of lists) {
    const first = 'items' in value ? value.items[0] : value;
    if (first && 'fields' in first && !hasMain && isAboutKey(first, lists.length > 1 && firstKeys.size === 1)) {
      found.push(
        recordOf({ line: value.line, fields: [['word', { line: value.line, text: key }], ...first.fields] }, place),
      );
    } else if (first && 'fields' in value && hasText(value, 'answer')) found.push(recordOf(value, place));
    else if (hasMain ? !isListKey(key) : hasRecords && first && isLeaf(first))
      collect(value, { group: key, isLeftOut: true, isDoubted: true }, found);
    else {
      const isName = !hasMain && key.length > 1 && hasLetter(key) && (lists.length > 1 || !startsLower(key));
      const group = isName ? key : label && !isRoot ? firstText(label[1]) : place.group;
      collect(
        value,
        {
          ...place,
          group,
          isDoubted: place.isDoubted || (!hasMain && !isRoot && fields.some(([, other]) => isLeaf(other))),
        },
        found,
      );
    }
  }
}

/** It has a clue, or the same facts as its neighbours, but no answer or list,, so its key is the answer. */
function isAboutKey(mapping: Mapping, isLikeOthers: boolean): boolean {
  const hasFacts = isLikeOthers && mapping.fields.every(([, value]) => isLeaf(value));
  return (
    (hasFacts || hasText(mapping, 'clue')) && !mapping.fields.some(([key]) => isListKey(key) || LABEL_KEY.test(key))
  );
}

/** An item is a record if it names its answer or its question, or if it is all text and not a lone word with its clue. */
function isRecord(item: Mapping, hasColumns: boolean): boolean {
  if (item.fields.some(([key, value]) => !isLeaf(value) && isListKey(key) && !OPTIONS_KEY.test(key))) return false;
  return (
    hasText(item, 'answer') ||
    item.fields.some(([key]) => roleOf(key) === 'clue') ||
    (hasColumns && item.fields.every(([, value]) => isLeaf(value)))
  );
}

function recordOf({ line, fields }: Mapping, place: Place): Found {
  const flat = fields.slice(0, MOST_KEYS).flatMap(cellsOf);
  return { line, keys: flat.map(([key]) => key), cells: flat.map(([, text]) => text), ...place };
}

/** A quiz's options become a column each, and one that is flagged as right gets the `*` that marks it in a table. */
function cellsOf([key, value]: Field): [key: string, text: string][] {
  if (isLeaf(value) || !OPTIONS_KEY.test(key)) return [[key, firstText(value)]];
  const values = 'items' in value ? value.items : value.fields.map(([, option]) => option);
  const options = values[0] && 'items' in values[0] ? values[0].items : values;
  const isRight = (option: Tree): boolean =>
    'fields' in option &&
    option.fields.some(([name, flag]) => /correct|right/i.test(name) && /^(?:1|true)$/.test(firstText(flag)));
  return options
    .slice(0, 8)
    .map((option, at) => [`option ${'abcdefgh'[at]}`, (isRight(option) ? '*' : '') + firstText(option)]);
}

/** The text that stands for a value: of several hints the first, and of a record its clue or its first words. */
function firstText(tree: Tree | undefined): string {
  if (!tree || isLeaf(tree)) return withoutEntities(tree?.text ?? '');
  if ('items' in tree) return firstText(tree.items[0]);
  const fields = tree.fields.filter(([key]) => roleOf(key) !== 'other');
  return firstText((fields.find(([key]) => roleOf(key) === 'clue') ?? fields[0])?.[1]);
}
