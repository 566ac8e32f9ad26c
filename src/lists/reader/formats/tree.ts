// JSON and YAML, parsed into one form that keeps each value's line.

import { checkSize, countOf } from '../document.ts';
import { library } from '../libraries.ts';
import { MAX_NESTING } from '../limits.ts';
import { FileRefusal } from '../word-file-error.ts';

/** Numbers and booleans are text, and null is empty. */
export type Tree = Leaf | TreeList | Mapping;
export interface Leaf {
  readonly line: number;
  readonly text: string;
}
export interface TreeList {
  readonly line: number;
  items: Tree[];
}
export interface Mapping {
  readonly line: number;
  fields: [key: string, value: Tree][];
}

// A value that ends a line, where the next line starts another: JSON Lines.
const BETWEEN_VALUES = /(?<=[}\]])(?=[ \t]*\n\s*[{[])/g;

/** Comments, trailing commas and one value a line are allowed. */
export function parseJson(text: string): Tree {
  checkSize(countOf('{', text) + countOf('[', text), countOf(',', text) + countOf(':', text));
  const isOneALine = /^\s*[{[].*[}\]][ \t]*\n\s*[{[]/.test(text.slice(0, 20_000));
  const top: TreeList = { line: 1, items: [] };
  const open: (TreeList | Mapping)[] = [top];
  let key = '';

  function add(tree: Tree): void {
    const parent = open.at(-1) ?? top;
    if ('items' in parent) parent.items.push(tree);
    else parent.fields.push([key, tree]);
    if (!('text' in tree) && open.push(tree) > MAX_NESTING) throw new FileRefusal({ type: 'not-a-list' });
  }

  /** An array that has grown holds room to grow more, which in a million records is most of the memory. */
  function close(): void {
    const tree = open.pop() ?? top;
    if ('items' in tree) tree.items = tree.items.slice();
    else tree.fields = tree.fields.slice();
  }

  library('jsonc-parser').visit(
    isOneALine ? `[${text.replace(BETWEEN_VALUES, ',')}\n]` : text,
    {
      onArrayBegin: (_at, _length, line) => add({ line: line + 1, items: [] }),
      onObjectBegin: (_at, _length, line) => add({ line: line + 1, fields: [] }),
      onObjectProperty: (name) => {
        key = name;
      },
      // Unquoted, true and false are not words.
      onLiteralValue: (value: unknown, _at, _length, line) =>
        add({ line: line + 1, text: String(typeof value === 'boolean' ? Number(value) : (value ?? '')) }),
      onArrayEnd: close,
      onObjectEnd: close,
      onError: (_code, _at, _length, line) => {
        throw new FileRefusal({ type: 'broken-json', line: Math.min(line, countOf('\n', text.trimEnd())) + 1 });
      },
    },
    { allowTrailingComma: true },
  );
  const [root] = top.items;
  if (!root || 'text' in root) throw new FileRefusal({ type: 'not-a-list' });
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
    logLevel: 'silent',
  });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line || 1;
  const [error] = documents.flatMap((document) => document.errors);
  if (error)
    throw new FileRefusal({ type: 'broken-yaml', line: lineAt(Math.min(error.pos[0], text.trimEnd().length)) });

  function treeOf(node: unknown, depth: number, parentLine: number): Tree {
    if (depth > MAX_NESTING) throw new FileRefusal({ type: 'not-a-list' });
    const line = yaml.isNode(node) ? lineAt(node.range?.[0]) : parentLine;
    if (yaml.isSeq(node)) return { line, items: node.items.map((item) => treeOf(item, depth + 1, line)) };
    if (!yaml.isMap(node))
      return { line, text: yaml.isScalar(node) && node.value !== '~' ? String(node.value ?? '') : '' };
    return {
      line,
      fields: node.items.map(({ key, value }) => [
        String(yaml.isScalar(key) ? key.value : ''),
        treeOf(value, depth + 1, line),
      ]),
    };
  }
  const items = documents.map(({ contents }) => treeOf(contents, 0, 1)).filter((tree) => !('text' in tree));
  return items.length > 1 ? { line: 1, items } : items[0];
}
