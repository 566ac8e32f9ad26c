import { MAX_COLUMNS } from '../limits.ts';
import { ROLES, type Role } from '../overrides.ts';
import { type ColumnName, findRole, recogniseName, WRONG_OPTION } from '../table/column-names.ts';
import { isFlag, isMark, optionColumns, saysRight } from '../table/options.ts';
import { type CellTable, type Row, tableOf } from '../table/table.ts';
import { isQuestion } from '../traits.ts';
import { withoutEntities, withoutPercents } from './markup.ts';
import { firstText, type Leaf, type Mapping, type Tree, type TreeList } from './tree.ts';

/** The column of the keys that records are stored under. */
const KEY = 'key';
const IS_RIGHT = /^(?:is_?)?(?:correct|right)$/i;
const OPTION_LETTERS = 'abcdefgh';

const namesOptions = (key: string): boolean => optionColumns([key]).length > 0;
const isTrue = (flag: Tree): boolean => saysRight(firstText(flag));

interface Column {
  readonly at: number;
  readonly name: ColumnName | undefined;
  readonly holdsOptions: boolean;
}

/** Lines up the items of JSON or YAML lists as rows: words, pairs, and records with a column for each key. */
export class Records {
  readonly #columns = new Map<string, Column>();
  readonly #rows: { line: number; cells: string[]; group: string | undefined }[] = [];
  /** The rows that have their cells in the order answer, clue, category. */
  readonly #positional: Row[] = [];

  addWord({ line, text }: Leaf, group: string | undefined): void {
    // Unlike an empty line, an item with no text was put there on purpose, so it is reported as having no letter.
    this.addPair(line, [text.trim() || '-'], group);
  }

  addPair(line: number, cells: string[], group: string | undefined): void {
    const row = { line, cells, group };
    this.#rows.push(row);
    this.#positional.push(row);
  }

  addRecord({ line, fields }: Mapping, group: string | undefined, key?: string): void {
    const cells: string[] = Array(this.#columns.size);
    const put = (name: string, text: string): void => {
      const column = this.#column(name);
      if (column) cells[column.at] ??= withoutEntities(withoutPercents(text));
    };
    const putField = (name: string, value: Tree): void => {
      const column = 'text' in value ? undefined : this.#column(name);
      const right = 'items' in value ? (value.items.find(isMarkedRight) ?? optionById(value, fields)) : undefined;
      if (right)
        put('correct answer', firstText({ ...right, fields: right.fields.filter(([key]) => !IS_RIGHT.test(key)) }));
      else if ('fields' in value && /correct/i.test(name) && value.fields.every(([, flag]) => isFlag(firstText(flag))))
        put(name, OPTION_LETTERS.charAt(value.fields.findIndex(([, flag]) => isTrue(flag))));
      else if ('fields' in value && column?.name?.role === 'clue' && value.fields.some(([key]) => namesOptions(key))) {
        for (const [inner, part] of value.fields) putField(namesOptions(inner) ? inner : name, part);
      } else if (!('text' in value) && (column?.holdsOptions || areOptions(name, value, fields))) {
        const options = optionsOf(value);
        // Only options that carry their own numbers say where the counting starts.
        const keys = 'fields' in value ? value.fields.map(([key]) => /\d$/.exec(key)?.[0]) : [];
        for (const [at, option] of options.slice(0, OPTION_LETTERS.length).entries())
          put(`option ${keys[at] ?? OPTION_LETTERS[at]}`, firstText(option));
        // One answer in a list is no choice.
        if (options.length === 1) put(name, firstText(value));
      } else if ('fields' in value && (!column?.name || column.name.role === 'any')) {
        for (const [inner, part] of value.fields)
          put(recogniseName(inner) ? inner : `${name}.${inner}`, firstText(part));
      } else if (!('items' in value) || column?.name) put(name, firstText(value));
    };
    if (key !== undefined) put(KEY, key);
    for (const [name, value] of fields) putField(name, value);
    this.#rows.push({ line, cells, group });
  }

  toTable(): CellTable {
    if (this.#columns.size === 0) return tableOf(this.#rows, 'data', null);
    const placeOf = (role: Role): number =>
      findRole(
        [...this.#columns.values()].map(({ name }) => name),
        role,
      );
    const widest = this.#positional.reduce((width, { cells }) => Math.max(width, cells.length), 0);
    const places = ROLES.slice(0, widest).map((role) =>
      placeOf(role) >= 0 ? placeOf(role) : role === 'answer' ? 0 : (this.#column(role)?.at ?? 0),
    );
    const positional = new Set(this.#positional);
    const answer = placeOf('answer');
    const synonyms = [...this.#columns.values()].filter(
      ({ name, at }) => name?.role === 'answer' && name.exact && at !== answer,
    );
    for (const row of this.#rows) {
      const { cells } = row;
      if (positional.has(row)) {
        row.cells = [];
        for (const [at, place] of places.entries()) row.cells[place] = cells[at] ?? '';
      }
      for (let at = 0; at < row.cells.length; at++) row.cells[at] ??= '';
      // One list may say "word" here and "answer" there.
      for (const { at } of synonyms) row.cells[answer] ||= row.cells[at] ?? '';
    }
    return tableOf(this.#rows, 'data', [...this.#columns.keys()]);
  }

  #column(key: string): Column | undefined {
    const known = this.#columns.get(key);
    if (known || this.#columns.size >= MAX_COLUMNS) return known;
    const column = { at: this.#columns.size, name: recogniseName(key), holdsOptions: namesOptions(key) };
    this.#columns.set(key, column);
    return column;
  }
}

function isMarkedRight(option: Tree): option is Mapping {
  return 'fields' in option && option.fields.some(([key, value]) => IS_RIGHT.test(key) && isTrue(value));
}

/** The option that a field such as "correctOptionId" points to. */
function optionById({ items }: TreeList, fields: Mapping['fields']): Mapping | undefined {
  const pointer = fields.find(([key]) => /(?:correct|answer)\w*id$/i.test(key))?.[1];
  if (!pointer) return undefined;
  const hasId = ([key, id]: [string, Tree]): boolean => key === 'id' && firstText(id) === firstText(pointer);
  return items.find((item): item is Mapping => 'fields' in item && item.fields.some(hasId));
}

/** A list of any name holds the options, if it stands between a question and a lone number or letter. */
function areOptions(name: string, value: Tree, fields: Mapping['fields']): boolean {
  if (!('items' in value) || value.items.length < 2 || WRONG_OPTION.test(name)) return false;
  const isFree = (key: string): boolean => ['answer', 'any'].includes(recogniseName(key)?.role ?? 'any');
  const texts = fields.flatMap(([key, field]) => ('text' in field ? { key, text: field.text } : []));
  return (
    isFree(name) &&
    texts.some(({ text }) => isQuestion(text)) &&
    texts.some(({ key, text }) => isFree(key) && isMark(text))
  );
}

/** A list, a map by letter, or {"text": [...], "label": [...]}. */
function optionsOf(value: TreeList | Mapping): Tree[] {
  if ('items' in value) return value.items;
  const texts = value.fields.find(([key]) => key === 'text')?.[1];
  return texts && 'items' in texts ? texts.items : value.fields.map(([, option]) => option);
}
