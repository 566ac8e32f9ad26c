import { MAX_COLUMNS } from '../limits.ts';
import type { Reading } from '../reading.ts';
import { isNumberOrDate } from '../table/cell-kinds.ts';
import { findRole, isWeak, nameWords, recogniseName } from '../table/column-names.ts';
import { type Row, type Table, tableOf } from '../table/table.ts';
import { shareOf, startsUpper } from '../traits.ts';
import { Records } from './records.ts';

/** A value of JSON or YAML. Numbers and booleans are text, and null is empty. */
export type Tree = Leaf | List | Mapping;
export interface Leaf {
  readonly line: number;
  readonly text: string;
}
export interface List {
  readonly line: number;
  readonly items: Tree[];
}
export interface Mapping {
  readonly line: number;
  readonly fields: [key: string, value: Tree][];
}

const LIST_KEY =
  /^(?:entries|items?|lists?|data|cards?|flashcards|wordlists?|results?|questions|quiz|content|values|rows|records|categories|groups|topics|themes|decks?|notes|levels|units|lessons|weeks|sections|clues)$/;
const ABOUT_KEY =
  /^(?:\$|_|@|(?:meta|metadata|info|about|tags|keywords|authors?|sources?|licen[cs]e|credits|settings|config|options|version|skipped|languages?|links|description|comments?|schema|columns|headers?|stopwords)$)/;
const TITLE_KEY = /^(?:title|name|label|heading|nimi|otsikko|titulo|nome|nombre)$/;
const DIFFICULTY = /^(?:easy|medium|normal|hard)$/i;
/** Longer arrays inside an array are lists of words, not rows. */
const WIDEST_ROW = 8;

const plain = (key: string): string => nameWords(key).join('');
const isLeaf = (tree: Tree): tree is Leaf => 'text' in tree;
const holdsWords = (key: string): boolean => LIST_KEY.test(plain(key)) || recogniseName(key)?.role === 'answer';
const isAbout = (key: string): boolean => !startsUpper(key) && ABOUT_KEY.test(key.startsWith('_') ? key : plain(key));

/** Finds the entries in any ordinary nesting of lists and maps. The keys on the way to them are their categories. */
export function tablesOfTree(root: Tree, reading: Reading): Table[] {
  const records = new Records();
  const pairs: Row[] = [];
  const rows: Row[] = [];

  function gather(tree: Tree, group: string | undefined): void {
    if (isLeaf(tree)) records.addWord(tree, group);
    else if ('items' in tree) gatherList(tree, group);
    else gatherMapping(tree, group, false);
  }

  function gatherList({ items }: List, group: string | undefined): void {
    const areRows = items.every((item) => 'items' in item && isRow(item));
    // Each of [{"otter": "swims"}, {"badger": "digs"}] is a word with its clue.
    const loneKeys = items
      .slice(0, 50)
      .flatMap((item) => ('fields' in item && item.fields.length === 1 ? (item.fields[0]?.[0] ?? []) : []));
    const areKeysData = new Set(loneKeys).size > loneKeys.length / 2 && shareOf(loneKeys, recogniseName) < 1;
    for (const item of items) {
      if ('items' in item && isRow(item)) {
        const cells = item.items.slice(0, MAX_COLUMNS).map(firstText);
        if (areRows) rows.push({ line: item.line, cells, group });
        else records.addPair(item.line, cells, group);
      } else if ('fields' in item) {
        const [[key, value] = ['', item], second] = item.fields;
        if (areKeysData && !second && isLeaf(value)) records.addPair(item.line, [key, value.text], group);
        else if (areKeysData && !second && 'fields' in value && isRecord(value)) records.addRecord(value, group, key);
        else gatherMapping(item, group, true);
      } else gather(item, group);
    }
  }

  function gatherMapping(mapping: Mapping, group: string | undefined, isItem: boolean): void {
    const { fields, line } = mapping;
    const inner = fields.filter(([key, value]) => !isLeaf(value) && !isAbout(key));
    const parallel = parallelColumns(inner);
    if (parallel) {
      for (const record of parallel) records.addRecord(record, group);
      return;
    }
    if ((isItem || isRecord(mapping)) && !isContainer(mapping)) {
      records.addRecord(mapping, group);
      return;
    }
    if (inner.length === 0 || inner.length < 0.2 * fields.length - 2) {
      for (const [key, value] of fields)
        if (!/^[$_@]/.test(key)) pairs.push({ line: value.line, cells: [key, firstText(value)], group });
      return;
    }

    const label = labelOf(mapping);
    if (mapping === root && label?.isTitle) reading.title = label.text;
    const own = label && !(mapping === root && label.isTitle) ? label.text : undefined;
    const named = inner.filter(([key]) => holdsWords(key) && !startsUpper(key));
    const lists = named.length > 0 && inner.length - named.length < 2 ? named : inner;
    const areRecords = named.length === 0 || lists.length > 3 ? haveRecords(lists) : false;
    if (lists !== inner)
      for (const [key] of inner.filter((field) => !lists.includes(field))) reading.decide('part-left-out', key);
    for (const [key, value] of lists) {
      const first = 'items' in value ? value.items[0] : value;
      if (areRecords && first && 'fields' in first)
        records.addRecord({ line: value.line ?? line, fields: first.fields }, group, key);
      else {
        const isWrapper = lists.length === 1 && (own !== undefined || holdsWords(key) || !(isItem || startsUpper(key)));
        const isName =
          !isWrapper &&
          !isNumberOrDate(key) &&
          key.length > 1 &&
          !LIST_KEY.test(key) &&
          !((own ?? group) && DIFFICULTY.test(key));
        if (isName || own) reading.decide('keys');
        gather(value, isName ? key : (own ?? group));
      }
    }
  }

  gather(root, undefined);
  return [records.toTable(), tableOf(pairs, 'data', null), tableOf(rows, 'data')];
}

export function firstText(tree: Tree | undefined): string {
  if (!tree || isLeaf(tree)) return tree?.text ?? '';
  if ('items' in tree) return firstText(tree.items[0]);
  const names = tree.fields.slice(0, MAX_COLUMNS).map(([key]) => recogniseName(key));
  return firstText(
    tree.fields[Math.max(0, findRole(names, 'clue') < 0 ? findRole(names, 'answer') : findRole(names, 'clue'))]?.[1],
  );
}

function isRow({ items }: List): boolean {
  return (
    items.length <= WIDEST_ROW && items.length > 0 && !items.some((item) => 'fields' in item) && items.some(isLeaf)
  );
}

/** Its keys are column names, not words or categories. */
function isRecord({ fields }: Mapping): boolean {
  return fields.length <= 30 && shareOf(fields, ([key]) => recogniseName(key)) > 0.5;
}

/** It holds a list of entries, where a record holds one entry. */
function isContainer({ fields }: Mapping): boolean {
  if (fields.every(([, value]) => isLeaf(value))) return false;
  const texts = fields.filter(([key, value]) => isLeaf(value) && !isNumberOrDate(value.text) && !isAbout(key));
  const names = texts.map(([key]) => recogniseName(key));
  if (names.some((name) => (name?.role === 'answer' && !isWeak(name)) || name?.role === 'clue')) {
    return fields.some(
      ([key, value]) =>
        'items' in value &&
        /^(?:words|entries|cards)$/.test(key) &&
        !names.some((name) => name?.role === 'answer' && name.exact),
    );
  }
  const lists = fields.filter(([key, value]) => !isLeaf(value) && !isAbout(key));
  const isEntryPart = ([key, value]: [string, Tree]): boolean => {
    const role = recogniseName(key)?.role;
    return role === 'clue'
      ? !('items' in value && value.items.some((item) => 'fields' in item) && holdsWords(key))
      : role === 'answer' && 'fields' in value && !/s$/.test(key);
  };
  if (lists.some(isEntryPart)) return false;
  if (lists.some(([key]) => holdsWords(key) && recogniseName(key)?.role !== 'category')) return true;
  const labels = texts.filter(([key], at) => !/^(?:id|slug|key)$/.test(key) && names[at]?.role !== 'detail');
  if (labels.length === 0) return lists.length > 0;
  const [key = '', list] = lists[0] ?? [];
  return (
    labels.length === 1 &&
    lists.length === 1 &&
    list !== undefined &&
    'items' in list &&
    !recogniseName(key) &&
    !/synonym|alias|alternat/i.test(key)
  );
}

/** Whether a map's values describe its keys, as in {"otter": {"clue": "Swims"}}, rather than list words under them. */
function haveRecords(fields: Mapping['fields']): boolean {
  const sample = fields.slice(0, 50).map(([, value]) => value);
  const described = sample.map((value) => ('items' in value ? value.items[0] : value));
  const mappings = described.filter((value) => value !== undefined && 'fields' in value);
  if (mappings.length < 0.8 * sample.length || mappings.some((mapping) => isContainer(mapping))) return false;
  if (sample.some((value) => 'items' in value)) {
    const roles = mappings.flatMap((mapping) => mapping.fields.map(([key]) => recogniseName(key)?.role));
    return roles.includes('clue') && roles.every((role) => role !== undefined && role !== 'answer');
  }
  const firstKeys = new Set(mappings.map((mapping) => mapping.fields[0]?.[0]));
  return mappings.every(isRecord) || (mappings.length > 1 && firstKeys.size <= mappings.length / 2);
}

/** {"words": [...], "clues": [...]}, as records. */
function parallelColumns(fields: Mapping['fields']): Mapping[] | undefined {
  if (fields.length < 2 || fields.length > WIDEST_ROW) return undefined;
  const roles = fields.map(([key]) => recogniseName(key)?.role);
  const columns = fields.flatMap(([key, value]) =>
    'items' in value && value.items.every(isLeaf) ? { key, items: value.items } : [],
  );
  const [first] = columns;
  if (!first || !roles.includes('answer') || !roles.includes('clue') || columns.length < fields.length)
    return undefined;
  if (columns.some(({ items }) => items.length !== first.items.length)) return undefined;
  return first.items.map(({ line }, at) => ({
    line,
    fields: columns.map(({ key, items }) => [key, items[at] as Tree]),
  }));
}

/** What a container calls itself. */
function labelOf({ fields }: Mapping): { text: string; isTitle: boolean } | undefined {
  const texts = fields.flatMap(([key, value]) =>
    isLeaf(value) && value.text && !isAbout(key) && !isNumberOrDate(value.text) ? { key, text: value.text } : [],
  );
  const category = texts.find(({ key }) => recogniseName(key)?.role === 'category');
  const label =
    category ??
    texts.find(({ key }) => TITLE_KEY.test(plain(key))) ??
    texts.find(({ key }) => recogniseName(key)?.role !== 'other');
  return label && { text: label.text, isTitle: !category };
}
