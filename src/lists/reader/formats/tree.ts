// JSON and YAML, parsed into one form that keeps each value's line.

import type { JSONVisitor } from 'jsonc-parser';
import { checkSize, countOf } from '../document.ts';
import { library } from '../libraries.ts';
import { MAX_NESTING } from '../limits.ts';
import { FileRefusal } from '../word-file-error.ts';

export interface Tree {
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
      throw new FileRefusal({
        type: 'broken',
        format: 'JSON',
        line: Math.min(line, countOf('\n', text.trimEnd())) + 1,
      });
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
  const documents = yaml.parseAllDocuments(text, {
    lineCounter,
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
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
