import { MAX_COLUMNS } from '../limits.ts';
import type { Reading } from '../reading.ts';
import { isNumberOrDate } from '../table/cell-kinds.ts';
import { recogniseName } from '../table/column-names.ts';
import { type CellTable, type Row, tableOf } from '../table/table.ts';
import { shareOf, startsUpper } from '../traits.ts';
import { Records } from './records.ts';
import { firstText, isLeaf, type Mapping, type Tree, type TreeList } from './tree.ts';
import {
  areExplained,
  collectionsOf,
  haveRecords,
  holdsWords,
  isContainer,
  isLoneRecord,
  isRecord,
  isRow,
  LIST_KEY,
  labelOf,
  parallelColumns,
} from './tree-shapes.ts';

const DIFFICULTY = /^(?:easy|medium|normal|hard)$/i;

/** Finds the entries in any ordinary nesting of lists and maps. The keys on the way to them are their categories. */
export function tablesOfTree(root: Tree, reading: Reading): CellTable[] {
  const records = new Records();
  const pairs: Row[] = [];
  const rows: Row[] = [];

  function gather(tree: Tree, group: string | undefined): void {
    if (isLeaf(tree)) records.addWord(tree, group);
    else if ('items' in tree) gatherList(tree, group);
    else gatherMapping(tree, group, false);
  }

  function gatherList({ items }: TreeList, group: string | undefined): void {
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
    const { fields } = mapping;
    const inner = collectionsOf(mapping);
    const parallel = parallelColumns(inner);
    if (parallel) {
      for (const record of parallel) records.addRecord(record, group);
      return;
    }
    if ((isItem || isLoneRecord(mapping)) && !isContainer(mapping)) {
      records.addRecord(mapping, group);
      return;
    }
    if (inner.length === 0 || inner.length < 0.2 * fields.length - 2 || areExplained(inner)) {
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
    const kept = new Set(lists);
    for (const field of fields) if (!kept.has(field) && !isLeaf(field[1])) reading.decide('part-left-out', field[0]);
    for (const [key, value] of lists) {
      const first = 'items' in value ? value.items[0] : value;
      if (areRecords && first && 'fields' in first)
        records.addRecord({ line: value.line, fields: first.fields }, group, key);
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
