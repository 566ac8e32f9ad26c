import { type ColumnName, findRole, recogniseName } from './column-names.ts';
import { EntryCollector } from './entry-collector.ts';
import { type ArrayOutline, outlineArrays } from './json-outline.ts';
import { parseOrRefuse } from './json-syntax.ts';
import { MAX_COLUMNS } from './limits.ts';
import { readTable } from './table.ts';
import { Refusal } from './word-file-error.ts';
import type { ParsedList } from './word-list.ts';

const LIST_KEY = /^"(?:entries|items|list|data|cards|word_?list)"$/i;
const MAX_REMEMBERED_KEYS = 1000;

/** An array of strings, objects or rows: alone, wrapped in an object, or one for each category. */
export function parseJson(text: string): ParsedList {
  const arrays = outlineArrays(text);
  const whole = parseOrRefuse(text);
  if (arrays.length === 0) throw new Refusal({ type: 'not-a-list' });
  const named = arrays.filter(({ key }) => LIST_KEY.test(key) || recogniseName(key)?.role === 'answer');
  const lists = named.length > 0 ? named : arrays;

  const collector = new EntryCollector();
  const fieldsOf = fieldReader();
  for (const list of lists) {
    const items: unknown[] = Array.isArray(whole) ? whole : JSON.parse(text.slice(list.start, list.end));
    if (lists.length === 1 && items.every(Array.isArray)) return parseRows(items, list);
    const group: string = named.length === 0 && lists.length > 1 ? JSON.parse(list.key) : '';
    items.forEach((item, index) => {
      const [answer, clue, category] = fieldsOf(item);
      collector.add(list.itemLines[index] ?? 1, answerText(answer), textOf(clue), textOf(category) || group);
    });
  }
  return collector.toList('json');
}

function parseRows(rows: readonly unknown[][], { itemLines }: ArrayOutline): ParsedList {
  const table = readTable(
    (visit) => {
      rows.forEach((row, index) => {
        visit({ line: index + 1, cells: row.slice(0, MAX_COLUMNS).map(textOf) });
      });
    },
    '\t',
    'typed',
  );
  // Rows may share a line in JSON, so the table counted rows instead.
  const skipped = table.skipped.map(({ line, reason }) => ({ line: itemLines[line - 1] ?? 1, reason }));
  return { ...table, skipped, format: 'json', delimiter: null };
}

/** Gives an item's answer, clue and category, and remembers keys, since every object has the same few. */
function fieldReader(): (item: unknown) => readonly unknown[] {
  const known = new Map<string, ColumnName | undefined>();
  function nameOf(key: string): ColumnName | undefined {
    if (known.has(key)) return known.get(key);
    const name = recogniseName(key);
    if (known.size < MAX_REMEMBERED_KEYS) known.set(key, name);
    return name;
  }
  return (item) => {
    if (Array.isArray(item)) return item;
    if (typeof item !== 'object' || item === null) return [item];
    const names = Object.keys(item).map(nameOf);
    const values: unknown[] = Object.values(item);
    const named = findRole(names, 'answer');
    const answer = named >= 0 ? values[named] : values.find((value, at) => !names[at] && typeof value === 'string');
    return [answer, values[findRole(names, 'clue')], values[findRole(names, 'category')]];
  };
}

// Unlike an empty line, an item with no text was put there on purpose, so it is reported as having no letter.
function answerText(value: unknown): string {
  return (typeof value === 'string' && value.trim()) || '-';
}

/** Of several hints, the first. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return textOf(value[0]);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
