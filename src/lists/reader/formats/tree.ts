import { MAX_COLUMNS } from '../limits.ts';
import { findRole, recogniseName } from '../table/column-names.ts';

/** A value of JSON or YAML. Numbers and booleans are text, and null is empty. */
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

export function isLeaf(tree: Tree): tree is Leaf {
  return 'text' in tree;
}

/** The text that stands for a value: of several hints the first, and of a record its clue or its answer. */
export function firstText(tree: Tree | undefined): string {
  if (!tree || isLeaf(tree)) return tree?.text ?? '';
  if ('items' in tree) return firstText(tree.items[0]);
  const names = tree.fields.slice(0, MAX_COLUMNS).map(([key]) => recogniseName(key));
  return firstText(
    tree.fields[Math.max(0, findRole(names, 'clue') < 0 ? findRole(names, 'answer') : findRole(names, 'clue'))]?.[1],
  );
}
