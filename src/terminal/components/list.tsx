import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { clipped, widthOf } from '../../text/layout.ts';
import type { ListRow } from '../hooks/use-list.ts';
import type { Region } from '../mouse.ts';
import { useTheme } from '../theme/theme.ts';
import { Pressable } from './pressable.tsx';

interface ListProps {
  readonly rows: readonly ListRow[];
  /** -1 for none. */
  readonly selected: number;
  readonly width: number;
  /** The most that it may take. It spreads out in twice the room that it needs, and scrolls in too little. */
  readonly height: number;
}

/** Rows to choose from, each with its value on the right. */
export function List({ rows, selected, width, height }: ListProps): ReactNode {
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

interface ListLineProps {
  readonly row: ListRow;
  readonly mark: string;
  readonly isSelected: boolean;
  readonly isBold?: boolean;
  readonly width: number;
}

export function ListLine({
  row: { label, value = '', onStep, onClick },
  mark,
  isSelected,
  isBold,
  width,
}: ListLineProps): ReactNode {
  const { ink, glyphs, colourLevel } = useTheme();
  const [open, close] = onStep ? (isSelected ? [`${glyphs.left} `, ` ${glyphs.right}`] : ['', '  ']) : ['', ''];
  // Where both do not fit, the value keeps at least a third of the row.
  const room = width - 4 - (value ? 1 + (onStep ? 4 : 0) : 0);
  const shownValue = clipped(value, Math.max(room - widthOf(label), Math.floor(room / 3)));
  // Of 16 colours, many terminals show bold black as grey.
  const isBoldSafe = colourLevel > 1;
  const text = isSelected ? ink.onSurface : undefined;
  const arrow = (x: number, direction: 1 | -1): Region => ({
    x,
    y: 0,
    width: 3,
    height: 1,
    press: isSelected && onStep && (() => onStep(direction)),
  });
  const arrows = (): Region[] => [arrow(width - 6 - widthOf(shownValue), -1), arrow(width - 3, 1)];
  return (
    <Pressable
      press={onClick}
      regions={arrows}
      paddingX={1}
      justifyContent="space-between"
      backgroundColor={isSelected ? ink.surface : undefined}
    >
      <Text bold={isSelected ? isBoldSafe : isBold} color={text}>
        <Text color={text ?? ink.quiet}>{mark}</Text> {clipped(label, room - widthOf(shownValue))}
      </Text>
      <Text color={text ?? ink.accent}>{value && open + shownValue + close}</Text>
    </Pressable>
  );
}
