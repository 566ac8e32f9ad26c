import { isNumberOrDate } from '../table/cell-kinds.ts';
import { isWeak, nameWords, recogniseName } from '../table/column-names.ts';
import { isQuestion, meanWords, nearlyAll, shareOf, startsLower, startsUpper } from '../traits.ts';
import { isLeaf, type Mapping, type Tree, type TreeList } from './tree.ts';

export const LIST_KEY =
  /^(?:entries|items?|lists?|data|cards?|flashcards|wordlists?|results?|questions|quiz|content|values|rows|records|categories|groups|topics|themes|decks?|notes|levels|units|lessons|weeks|sections|clues)$/;
const ABOUT_KEY =
  /^(?:\$|_|@|(?:meta|metadata|info|about|tags|keywords|authors?|sources?|licen[cs]e|credits|settings|config|options|version|skipped|languages?|links|description|comments?|schema|columns|headers?|stopwords)$)/;
const TITLE_KEY = /^(?:title|name|label|heading|nimi|otsikko|titulo|nome|nombre)$/;
/** A map with more keys than this has words for keys, whatever they say. */
const MOST_NAMED_KEYS = 30;
/** Longer arrays inside an array are lists of words, not rows. */
const WIDEST_ROW = 8;

const plain = (key: string): string => (/^[a-z]+$/.test(key) ? key : nameWords(key).join(''));
export const holdsWords = (key: string): boolean => LIST_KEY.test(plain(key)) || recogniseName(key)?.role === 'answer';
const isAbout = (key: string): boolean => !startsUpper(key) && ABOUT_KEY.test(key.startsWith('_') ? key : plain(key));

/** A map's lists and maps, without those that only describe the file. Among categories, "languages" is one more. */
export function collectionsOf({ line, fields }: Mapping): Mapping['fields'] {
  const all = fields.filter(([, value]) => !isLeaf(value));
  if (fields.length > MOST_NAMED_KEYS) return all;
  // Beside a list, a few bare category names only label it.
  const labels = all.filter(([key, value]) => key === 'categories' && 'items' in value && value.items.every(isLeaf));
  if (labels.length > 0 && all.length > labels.length)
    return collectionsOf({ line, fields: fields.filter((field) => !labels.includes(field)) });
  const hasNamedList = all.some(([key]) => holdsWords(key));
  const kept = all.filter(
    ([key, value]) => !isAbout(key) || (!hasNamedList && 'items' in value && value.items.length > 4),
  );
  return kept.length > 0 || fields.length > all.length + 2 ? kept : all;
}

/** Whether each key has a few meanings, as in {"otter": ["swims on its back"]}, and is not the name of a list. */
export function areExplained(fields: Mapping['fields']): boolean {
  const sample = fields.slice(0, 200);
  const texts = sample.flatMap(([, value]) =>
    'items' in value
      ? value.items
          .slice(0, 50)
          .filter(isLeaf)
          .map(({ text }) => text)
      : [],
  );
  if (sample.length < 3 || texts.length < 0.8 * sample.length) return false;
  if (shareOf(sample, ([key]) => isQuestion(key)) > 0.6) return true;
  const areSentences = meanWords(texts) >= 3;
  if (fields.length > 100)
    return texts.length <= 5 * sample.length && (areSentences || nearlyAll(sample, ([key]) => startsLower(key)));
  return areSentences && texts.length <= 3 * sample.length && sample.every(([key]) => startsLower(key));
}

export function isRow({ items }: TreeList): boolean {
  return (
    items.length <= WIDEST_ROW && items.length > 0 && !items.some((item) => 'fields' in item) && items.some(isLeaf)
  );
}

/** Its keys are column names, not words or categories. */
export function isRecord({ fields }: Mapping): boolean {
  return fields.length <= MOST_NAMED_KEYS && shareOf(fields, ([key]) => recogniseName(key)) > 0.5;
}

/** Outside a list, a map with lists in it is an entry only if it names its answer. */
export function isLoneRecord(mapping: Mapping): boolean {
  const namesAnswer = ([key, value]: [string, Tree]): boolean =>
    isLeaf(value) && recogniseName(key)?.role === 'answer' && !isWeak(recogniseName(key));
  return isRecord(mapping) && (mapping.fields.some(namesAnswer) || mapping.fields.every(([, value]) => isLeaf(value)));
}

/** It holds a list of entries, where a record holds one entry. */
export function isContainer({ fields }: Mapping): boolean {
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
  if (texts.some(([, value]) => isLeaf(value) && isQuestion(value.text))) return false;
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
export function haveRecords(fields: Mapping['fields']): boolean {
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
export function parallelColumns(fields: Mapping['fields']): Mapping[] | undefined {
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
export function labelOf({ fields }: Mapping): { text: string; isTitle: boolean } | undefined {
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
