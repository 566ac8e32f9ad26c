// JSON and YAML: parsed into one form that keeps each value's line, in which the lists are then found.

import type { JSONVisitor } from 'jsonc-parser';
import { checkSize, countOf, doubtAt, type Row, type Section } from '../document.ts';
import { most, runsOf } from '../items.ts';
import { library } from '../libraries.ts';
import { MAX_COLUMNS, MAX_NESTING } from '../limits.ts';
import { isKnownHeader, recogniseKey } from '../names.ts';
import { hasLetter } from '../tidy.ts';
import { isQuestion, startsLower } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { withoutEntities } from './cards.ts';
import { orHeadingsAsAnswers } from './outline.ts';

interface Tree {
  readonly type: 'text' | 'list' | 'map';
  readonly line: number;
  /** Its key in the map that holds it. */
  readonly key: string;
  /** Numbers and booleans are text too, and null is empty. */
  readonly text: string;
  items: Tree[];
}

// A value that ends a line, where the next line starts another: JSON Lines.
const BETWEEN_VALUES = /(?<=[}\]])(?=[ \t]*\n\s*[{[])/g;
const NO_ITEMS: Tree[] = [];

/** Comments, trailing commas and one value a line are allowed. */
export function parseJson(text: string): Tree {
  checkSize(countOf('{', text) + countOf('[', text), countOf(',', text) + countOf(':', text));
  const isOneALine = /^\s*[{[].*[}\]][ \t]*\n\s*[{[]/.test(text.slice(0, 20_000));
  const top: Tree = { type: 'list', line: 1, key: '', text: '', items: [] };
  const open = [top];
  let key = '';

  function add(type: Tree['type'], linesAbove: number, value: unknown = ''): void {
    // Unquoted, true and false are not words.
    const shown = String(typeof value === 'boolean' ? Number(value) : (value ?? ''));
    const tree = { type, line: linesAbove + 1, key, text: shown, items: type === 'text' ? NO_ITEMS : [] };
    key = '';
    open.at(-1)?.items.push(tree);
    if (type !== 'text' && open.push(tree) > MAX_NESTING) throw new FileRefusal({ type: 'not-a-list' });
  }

  /** An array that has grown holds room to grow more, which in a million records is most of the memory. */
  function close(): void {
    const tree = open.pop() ?? top;
    tree.items = tree.items.slice();
  }

  const visitor: JSONVisitor = {
    onArrayBegin: (_at, _length, line) => add('list', line),
    onObjectBegin: (_at, _length, line) => add('map', line),
    onLiteralValue: (value: unknown, _at, _length, line) => add('text', line, value),
    onObjectProperty: (name) => {
      key = name;
    },
    onArrayEnd: close,
    onObjectEnd: close,
    onError: (_code, _at, _length, line) => {
      const linesAbove = Math.min(line, countOf('\n', text.trimEnd()));
      throw new FileRefusal({ type: 'broken', format: 'JSON', line: linesAbove + 1 });
    },
  };
  const source = isOneALine ? `[${text.replace(BETWEEN_VALUES, ',')}\n]` : text;
  library('jsonc-parser').visit(source, visitor, { allowTrailingComma: true });
  const [root] = top.items;
  if (!root || root.type === 'text') throw new FileRefusal({ type: 'not-a-list' });
  return root;
}

/** Every value is text, so `no` and `null` are words. An alias is not followed: what it stands for was read already. */
export function parseYaml(text: string): Tree | undefined {
  const yaml = library('yaml');
  const lineCounter = new yaml.LineCounter();
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
  const documents = yaml.parseAllDocuments(text, options);
  const lineAt = (offset: number): number => lineCounter.linePos(Math.min(offset, text.trimEnd().length)).line || 1;
  const [error] = documents.flatMap((document) => document.errors);
  if (error) throw new FileRefusal({ type: 'broken', format: 'YAML', line: lineAt(error.pos[0]) });

  const scalar = (node: unknown): string => (yaml.isScalar(node) && node.value !== '~' ? String(node.value ?? '') : '');
  function treeOf(item: unknown, depth: number): Tree {
    if (depth > MAX_NESTING) throw new FileRefusal({ type: 'not-a-list' });
    const [key, node] = yaml.isPair(item) ? [item.key, item.value] : [undefined, item];
    const line = lineAt([node, key].find(yaml.isNode)?.range?.[0] ?? 0);
    const items = yaml.isCollection(node) ? node.items.map((inner) => treeOf(inner, depth + 1)) : NO_ITEMS;
    const type = yaml.isSeq(node) ? 'list' : yaml.isMap(node) ? 'map' : 'text';
    return { type, line, key: scalar(key), text: scalar(node), items };
  }
  const items = documents.map(({ contents }) => treeOf(contents, 0)).filter(({ type }) => type !== 'text');
  return items.length > 1 ? { type: 'list', line: 1, key: '', text: '', items } : items[0];
}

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
const isLabel = (field: Tree): boolean => isText(field) && (LABEL_KEY.test(field.key) || roleOf(field) === 'category');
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
  const mayBeWord = (group = ''): boolean => startsLower(group) || isQuestion(group);
  const mayDefine = found.every(({ cells, group }) => cells.length === 1 && mayBeWord(group));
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
  const label = isRoot ? undefined : items.find(isLabel);
  const standing = place.standing ?? (!hasMain && !isRoot && items.some(isText) ? 'doubted' : undefined);
  const areAlike = lists.length > 1 && new Set(lists.map((list) => list.items[0]?.key)).size === 1;
  return lists.flatMap((list) => {
    const { key } = list;
    const first = (list.type === 'list' && list.items[0]) || list;
    if (list.type === 'map' && hasAnswer(list)) return recordOf(list, place);
    // A record that has a clue, or the same facts as its neighbours, but no answer, is about its key.
    const hasFacts =
      first.type === 'map' && (hasClue(first) || (areAlike && first === list && first.items.every(isText)));
    const isOwnList = first.items.some((field) => isMainList(field) || LABEL_KEY.test(field.key));
    if (hasFacts && !hasMain && !hasAnswer(first) && !isOwnList)
      return recordOf({ ...list, items: [{ ...list, type: 'text', key: 'word', text: key }, ...first.items] }, place);
    if (hasMain ? !isMainList(list) : hasRecords && isText(first))
      return rowsIn(list, { group: key, standing: 'left-out' });
    const isName = !hasMain && key.length > 1 && hasLetter(key) && (lists.length > 1 || !startsLower(key));
    return rowsIn(list, { group: isName ? key : (label?.text ?? place.group), standing });
  });
}

/** A quiz's options become a column each, and one that is flagged as right gets the `*` that marks it in a table. */
function recordOf({ line, items }: Tree, place: Place): Found {
  const isFlag = ({ key, text }: Tree): boolean => /correct|right/i.test(key) && /^(?:1|true)$/.test(text);
  const textOf = (option: Tree): string => (option.items.some(isFlag) ? '*' : '') + firstText(option);
  const fields = items.slice(0, MAX_COLUMNS).flatMap((field) => {
    if (isText(field) || !OPTIONS_KEY.test(field.key)) return { key: field.key, text: firstText(field) };
    const options = (field.items[0]?.type === 'list' ? field.items[0] : field).items.slice(0, 8);
    return options.map((option, at) => ({ key: `option ${'abcdefgh'[at]}`, text: textOf(option) }));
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
