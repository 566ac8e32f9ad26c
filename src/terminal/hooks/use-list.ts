import { useState } from 'react';
import type { Key } from '../tty/keys.ts';
import { useKeypress } from './use-keypress.ts';

export interface ListRow {
  readonly label: string;
  readonly value?: string | undefined;
  /** Shown while the row is selected. */
  readonly about?: string | undefined;
  onEnter?(): void;
  /** The left and right arrows, for a row whose value is a choice. */
  onStep?(direction: 1 | -1): void;
  /** Any other key, for a row that is typed into. */
  onKey?(key: Key): void;
}

const PAGE_ROWS = 8;

/** The selected row, which the arrows move. Other keys go to that row. */
export function useList(rows: readonly ListRow[], initial = 0): [selected: number, select: (index: number) => void] {
  const [index, select] = useState(initial);
  const last = rows.length - 1;
  const selected = Math.max(0, Math.min(index, last));
  useKeypress((key) => {
    const row = rows[selected];
    const targets: Partial<Record<Key['name'], number>> = {
      up: selected === 0 ? last : selected - 1,
      down: selected === last ? 0 : selected + 1,
      'page-up': Math.max(0, selected - PAGE_ROWS),
      'page-down': Math.min(last, selected + PAGE_ROWS),
      home: 0,
      end: last,
    };
    const target = targets[key.name];
    if (target !== undefined) select(target);
    else if (key.name === 'enter') row?.onEnter?.();
    else if (key.name === 'left' || key.name === 'right') row?.onStep?.(key.name === 'left' ? -1 : 1);
    else row?.onKey?.(key);
  });
  return [selected, select];
}

/** The value after or before the current one, round and round. */
export function stepped<Value>(values: readonly Value[], current: Value, direction: 1 | -1): Value {
  const index = values.indexOf(current);
  return values.at(index < 0 ? Math.min(direction, 0) : (index + direction) % values.length) as Value;
}
