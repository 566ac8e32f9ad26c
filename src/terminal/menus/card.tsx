import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { clipped, wrapped } from '../../text/layout.ts';
import { Picture } from '../art/canvas.tsx';
import { Heading, headingHeight } from '../components/big-text.tsx';
import { ListLine } from '../components/list.tsx';
import { TitledList } from '../components/list-page.tsx';
import { Pressable } from '../components/pressable.tsx';
import type { Size } from '../hooks/contexts.ts';
import type { ListRow, ListState } from '../hooks/use-list.ts';
import { useTheme } from '../theme/theme.ts';
import { drawIcon } from './icons.ts';
import { CARD_SIZES, type CardSize } from './layout.ts';

interface CardProps {
  readonly row: ListRow;
  readonly isSelected: boolean;
  readonly size: CardSize;
  readonly width: number;
}

/** A row as a card: its icon, its name and how things stand, and on a large card what it is. */
export function Card({ row, isSelected, size, width }: CardProps): ReactNode {
  const { icon: name = '', label, value: status = '', about = '' } = row;
  const { ink, glyphs, border } = useTheme();
  const { isFramed, iconScale: scale } = size;
  const icon = useMemo(() => (scale > 0 ? drawIcon(name, scale) : undefined), [name, scale]);
  const textWidth = width - (icon ? icon.width + 1 : 0) - (isFramed ? 4 : 0);
  const aboutLines = isFramed ? wrapped(about, textWidth - 3).slice(0, 3) : [];
  return (
    <Pressable
      press={row.onClick}
      width={width}
      height={size.rows}
      columnGap={1}
      flexShrink={0}
      {...(isFramed && { borderStyle: border, borderColor: isSelected ? ink.accent : ink.surface, paddingX: 1 })}
    >
      {icon && <Picture canvas={icon} />}
      <Box flexDirection="column" width={textWidth} paddingTop={scale > 2 ? 1 : 0}>
        <ListLine
          row={{ label }}
          mark={isSelected ? glyphs.pointer : ' '}
          isSelected={isSelected}
          width={textWidth}
          isBold
        />
        <Box flexDirection="column" paddingLeft={3}>
          {status && <Text color={isFramed ? ink.accent : ink.quiet}>{clipped(status, textWidth - 3)}</Text>}
          <Text color={ink.quiet}>{aboutLines.join('\n')}</Text>
        </Box>
      </Box>
    </Pressable>
  );
}

/** A few cards, one over another, or a plain list where they do not fit. */
export function Cards({ title, list, room }: { title: string; list: ListState; room: Size }): ReactNode {
  const { rows, selected } = list;
  const size = CARD_SIZES.find(
    (card) => card.isFramed && card.leastWidth <= room.width && card.rows * rows.length <= room.height,
  );
  if (!size) return <TitledList title={title} list={list} room={room} />;
  const width = Math.min(room.width, size.mostWidth + 8);
  return (
    <>
      <Heading text={title} height={headingHeight(room.height - size.rows * rows.length - 1)} />
      {rows.map((row, i) => (
        <Card key={row.label} row={row} isSelected={i === selected} size={size} width={width} />
      ))}
    </>
  );
}
