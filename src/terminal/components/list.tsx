import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { editDraft } from '../../core/draft.ts';
import type { Row, RowsPage, Step } from '../../player/menus/page.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { type Size, useKeypress } from '../hooks.ts';
import type { Region } from '../mouse.ts';
import { useTheme } from '../theme/theme.ts';
import type { Key } from '../tty/keys.ts';
import { Pressable } from './stage.tsx';
import { Caption, Heading, headingHeight } from './text.tsx';

/** Takes a step while the keys wait. A refusal becomes a notice. */
export type Go = (step: Step | Promise<Step>) => void;

/** A menu's row as it is drawn. The one that is being typed into has a cursor in its label. */
export interface ListRow extends Pick<Row, 'label' | 'value' | 'about' | 'icon'> {
  readonly onStep?: ((direction: 1 | -1) => void) | undefined;
  readonly onClick?: () => void;
}

export interface ListState {
  readonly rows: readonly ListRow[];
  /** -1 for none. */
  readonly selected: number;
}

/** Rows to choose from, each with its value on the right. They spread out in a tall room, and scroll in a low one. */
export function List({ rows, selected, width, height }: ListState & Size): ReactNode {
  const { glyphs } = useTheme();
  const first = Math.max(0, Math.min(selected - (height >> 1), rows.length - height));
  const hasArrows = rows.some(({ onStep }) => onStep);
  // A value with no arrows stays in line with those that have them.
  const aligned = (row: ListRow): ListRow =>
    hasArrows && !row.onStep && row.value ? { ...row, value: `${row.value}  ` } : row;
  const shown = rows.slice(first, first + height).map(aligned);
  const markOf = (i: number): string => {
    if (first + i === selected) return glyphs.pointer;
    if (i === 0 && first > 0) return glyphs.up;
    return i === shown.length - 1 && first + height < rows.length ? glyphs.down : ' ';
  };
  return (
    <Box flexDirection="column" width={width} flexShrink={0} rowGap={height >= 2 * rows.length - 1 ? 1 : 0}>
      {shown.map((row, i) => (
        <ListLine key={i} row={row} mark={markOf(i)} isSelected={first + i === selected} width={width} />
      ))}
    </Box>
  );
}

export interface ListLineProps {
  readonly row: ListRow;
  readonly mark: string;
  readonly isSelected: boolean;
  readonly isBold?: boolean;
  readonly width: number;
}

export function ListLine({ row, mark, isSelected, isBold, width }: ListLineProps): ReactNode {
  const { label, value = '', onStep, onClick } = row;
  const { ink, glyphs, colourLevel } = useTheme();
  const [open, close] = onStep ? (isSelected ? [`${glyphs.left} `, ` ${glyphs.right}`] : ['', '  ']) : ['', ''];
  // Where both do not fit, the value keeps at least a third of the row.
  const room = width - 4 - (value ? 1 + (onStep ? 4 : 0) : 0);
  const shownValue = clipped(value, Math.max(room - widthOf(label), Math.floor(room / 3)));
  // Of 16 colours, many terminals show bold black as grey.
  const isBoldSafe = colourLevel > 1;
  const text = isSelected ? ink.onSurface : undefined;
  const arrow = (x: number, direction: 1 | -1): Region => {
    return { x, y: 0, width: 3, height: 1, press: isSelected && onStep && (() => onStep(direction)) };
  };
  const arrows = (): Region[] => [arrow(width - 6 - widthOf(shownValue), -1), arrow(width - 3, 1)];
  const fill = isSelected ? ink.surface : undefined;
  return (
    <Pressable press={onClick} regions={arrows} paddingX={1} justifyContent="space-between" backgroundColor={fill}>
      <Text bold={isSelected ? isBoldSafe : isBold} color={text}>
        <Text color={text ?? ink.quiet}>{mark}</Text> {clipped(label, room - widthOf(shownValue))}
      </Text>
      <Text color={text ?? ink.accent}>{value && open + shownValue + close}</Text>
    </Pressable>
  );
}

const PAGE_ROWS = 8;

/** The selected row, which the arrows move. Enter and the side arrows go to that row, and typing goes to a field. */
export function useList({ rows, initial = 0 }: RowsPage, go: Go): ListState & { select(index: number): void } {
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
    go(void field.onChange(edited));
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
    else if (key.name === 'enter' && row?.onEnter) go(row.onEnter());
    else if (key.name === 'enter') toNextField();
    else if (key.name === 'left' || key.name === 'right') {
      if (isTyping) select(selected);
      drawn[selected]?.onStep?.(key.name === 'left' ? -1 : 1);
    } else type(key);
  });

  const typed = isTyping && row?.field && { ...row, label: row.field.prefix + row.field.text + glyphs.cursor };
  const drawn = (typed ? rows.with(selected, typed) : rows).map(({ onEnter, onStep, ...row }, i) => ({
    ...row,
    onStep: onStep && ((direction: 1 | -1) => go(onStep(direction))),
    onClick() {
      select(i);
      if (onEnter) go(onEnter());
    },
  }));
  return { rows: drawn, selected, select };
}

const ABOUT_ROWS = 2;

export interface TitledListProps extends ListState, Size {
  /** It is drawn large, where there is room to spare. */
  readonly title?: string;
  /** A picture for the left of the rows, and the height that it would like. */
  readonly aside?: { readonly height: number; draw(room: Size): ReactNode } | undefined;
}

/** Rows, over a few words on the selected one. */
export function TitledList({ title = '', rows, selected, aside, ...room }: TitledListProps): ReactNode {
  const gap = room.height > rows.length + ABOUT_ROWS ? 1 : 0;
  const aboutRows = rows.some(({ about }) => about) ? ABOUT_ROWS + gap : 0;
  const heading = title ? headingHeight(room.height - aboutRows - Math.max(rows.length, aside?.height ?? 0) - 2) : 0;
  const width = Math.min(room.width, room.width > 120 ? 64 : aside ? 44 : 48);
  const height = room.height - aboutRows - heading;
  const columnGap = room.width > 100 ? 8 : 2;
  return (
    <>
      <Heading text={title} height={heading} />
      <Box alignItems="center" columnGap={columnGap} flexShrink={0}>
        {aside?.draw({ width: room.width - width - columnGap, height })}
        <List rows={rows} selected={selected} width={width} height={height} />
      </Box>
      {aboutRows > 0 && (
        <Box marginTop={gap}>
          <Caption text={rows[selected]?.about} width={Math.min(room.width, 72)} height={ABOUT_ROWS} />
        </Box>
      )}
    </>
  );
}
