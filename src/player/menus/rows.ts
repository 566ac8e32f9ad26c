import type { Entry } from '../../core/game.ts';
import { categoriesOf, categoryIn } from '../../lists/word-source.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { BACK, type Menu, type Row } from './page.ts';

/** The rows that are there, of some that depend on a condition. */
export function rowsOf(...rows: readonly (Row | false | undefined)[]): Row[] {
  return rows.filter((row) => typeof row === 'object');
}

export interface Choice<Value> extends Pick<Row, 'label' | 'about'> {
  readonly values: readonly Value[];
  readonly current: Value;
  nameOf?(value: Value): string;
  onChoose(value: Value): void;
}

/** A row with one of several values. The arrows step it, and Enter flips a switch or opens a longer list. */
export function choiceRow<Value>({ label, about, values, current, nameOf = String, onChoose }: Choice<Value>): Row {
  const onStep = (direction: 1 | -1): undefined => void onChoose(stepped(values, current, direction));
  const option = (value: Value): Row => ({
    label: nameOf(value),
    onEnter() {
      onChoose(value);
      return BACK;
    },
  });
  const open: Menu = () => ({ type: 'rows', title: label, rows: values.map(option), initial: values.indexOf(current) });
  return { label, about, value: nameOf(current), onStep, onEnter: () => (values.length === 2 ? onStep(1) : { open }) };
}

/** The value after or before the current one, round and round. */
export function stepped<Value>(values: readonly Value[], current: Value, direction: 1 | -1): Value {
  const index = values.indexOf(current);
  return values.at(index < 0 ? Math.min(direction, 0) : (index + direction) % values.length) as Value;
}

export function countingTo(most: number): number[] {
  return Array.from({ length: most }, (_, i) => i + 1);
}

/** A row that narrows a list to one category, if it has any. A remembered one that it lacks counts as "any". */
export function categoryRow(
  { settings, settingValues }: Catalogue,
  entries: readonly Entry[],
  remembered: string | undefined,
  onChoose: (category: string | undefined) => void,
): Row | false {
  const values = [undefined, ...categoriesOf(entries).keys()];
  const current = categoryIn(entries, remembered);
  const nameOf = (category: string | undefined): string => category ?? settingValues.any;
  return values.length > 1 && choiceRow({ ...settings.category, values, current, nameOf, onChoose });
}
