import { library } from '../libraries.ts';
import { MAX_COLUMNS, MAX_ENTRIES, MAX_NESTING } from '../limits.ts';
import { countLineBreaks } from '../lines.ts';
import { FileRefusal } from '../word-file-error.ts';
import type { Mapping, Tree, TreeList } from './tree.ts';

// A value that ends a line, where the next line starts another: JSON Lines.
const BETWEEN_VALUES = /(?<=[}\]])(?=[ \t]*\n\s*[{[])/g;

/** JSON with the line of each value. Comments, trailing commas and one value a line are allowed. */
export function parseJson(text: string): Tree {
  const isOneALine = /^\s*[{[].*[}\]][ \t]*\n\s*[{[]/.test(text.slice(0, 20_000));
  const source = isOneALine ? `[${text.replace(BETWEEN_VALUES, ',')}\n]` : text;
  const top: TreeList = { line: 1, items: [] };
  const open: (TreeList | Mapping)[] = [top];
  // Records share their keys, so each is kept once.
  const keys = new Map<string, string>();
  let key = '';
  let count = 0;

  function add(tree: Tree): void {
    const parent = open.at(-1) ?? top;
    if ('items' in parent) parent.items.push(tree);
    else parent.fields.push([key, tree]);
    if (++count > MAX_ENTRIES) throw new FileRefusal({ type: 'too-large' });
    if (!('text' in tree) && open.push(tree) > MAX_NESTING + 1) throw new FileRefusal({ type: 'too-deep' });
  }

  /** An array that has grown holds room to grow more, which in a million records is most of the memory. */
  function close(): void {
    const tree = open.pop() ?? top;
    if ('items' in tree) tree.items = tree.items.slice();
    else tree.fields = tree.fields.slice();
  }

  library('jsonc-parser').visit(
    source,
    {
      onArrayBegin: (_at, _length, line) => add({ line: line + 1, items: [] }),
      onObjectBegin: (_at, _length, line) => add({ line: line + 1, fields: [] }),
      onObjectProperty: (name) => {
        if (keys.size < MAX_COLUMNS && !keys.has(name)) keys.set(name, name);
        key = keys.get(name) ?? name;
      },
      onLiteralValue: (value: unknown, _at, _length, line) =>
        // Unquoted, true and false are not words.
        add({ line: line + 1, text: typeof value === 'boolean' ? String(Number(value)) : String(value ?? '') }),
      onArrayEnd: close,
      onObjectEnd: close,
      onError: (_code, _at, _length, line) => {
        throw new FileRefusal({ type: 'broken-json', line: Math.min(line, countLineBreaks(text.trimEnd())) + 1 });
      },
    },
    { allowTrailingComma: true },
  );
  const [root] = top.items;
  if (!root || 'text' in root) throw new FileRefusal({ type: 'not-a-list' });
  return root;
}
