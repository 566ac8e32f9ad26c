import { useState } from 'react';
import { editDraft } from '../../core/draft.ts';
import type { Row } from '../../player/menus/page.ts';
import { useTheme } from '../theme/theme.ts';
import type { Key } from '../tty/keys.ts';
import { useKeypress } from './use-keypress.ts';

/** A menu's row, with actions that need no answer. */
export interface ListRow extends Omit<Row, 'onEnter' | 'onStep'> {
  readonly onEnter?: (() => void) | undefined;
  readonly onStep?: ((direction: 1 | -1) => void) | undefined;
  /** `useList` adds it. */
  readonly onClick?: () => void;
}

export interface ListState {
  /** As they are drawn: the row that is being typed into has its cursor. */
  readonly rows: readonly ListRow[];
  readonly selected: number;
  select(index: number): void;
}

const PAGE_ROWS = 8;

/** The selected row, which the arrows move. Enter and the side arrows go to that row, and typing goes to a field. */
export function useList(rows: readonly ListRow[], initial = 0): ListState {
  const { glyphs } = useTheme();
  const [{ index, isTyping }, setPlace] = useState({ index: initial, isTyping: false });
  const select = (index: number): void => setPlace({ index, isTyping: false });
  const last = rows.length - 1;
  const selected = Math.max(0, Math.min(index, last));
  const row = rows[selected];

  /** The first letter replaces what was there. */
  function type(key: Key): void {
    const target = row?.field ? selected : rows.findIndex(({ field }) => field);
    const field = rows[target]?.field;
    if (!field) return;
    const isAnew = !isTyping && (key.name === 'character' || key.name === 'paste');
    const before = isAnew ? '' : field.text;
    const edited = editDraft(before, key, field.maxLength);
    if (edited === before) return;
    field.onChange(edited);
    setPlace({ index: target, isTyping: true });
  }

  function toNextField(): void {
    const next = rows.findIndex(({ field }, i) => field && i > selected);
    select(next >= 0 ? next : rows.findIndex(({ isSubmit }) => isSubmit));
  }

  useKeypress((key) => {
    const targets: Partial<Record<Key['name'], number>> = {
      up: selected === 0 ? last : selected - 1,
      down: selected === last ? 0 : selected + 1,
      'scroll-up': Math.max(0, selected - 1),
      'scroll-down': Math.min(last, selected + 1),
      'page-up': Math.max(0, selected - PAGE_ROWS),
      'page-down': Math.min(last, selected + PAGE_ROWS),
      home: 0,
      end: last,
    };
    const target = targets[key.name];
    if (target !== undefined) select(target);
    else if (key.name === 'enter') (row?.onEnter ?? toNextField)();
    else if (key.name === 'left' || key.name === 'right') {
      if (isTyping) select(selected);
      row?.onStep?.(key.name === 'left' ? -1 : 1);
    } else type(key);
  });

  const typed = isTyping && row?.field && { ...row, label: row.field.prefix + row.field.text + glyphs.cursor };
  const drawn = (typed ? rows.with(selected, typed) : rows).map((row, i) => ({
    ...row,
    onClick() {
      select(i);
      row.onEnter?.();
    },
  }));
  return { rows: drawn, selected, select };
}
