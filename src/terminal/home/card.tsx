import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { clipped, wrapped } from '../../text/layout.ts';
import { Picture } from '../art/picture.tsx';
import { ListLine } from '../components/list.tsx';
import { useTheme } from '../theme/theme.ts';
import { drawIcon } from './icons.ts';
import type { CardSize } from './layout.ts';

export interface CardText {
  /** Which icon it has. */
  readonly name: string;
  readonly label: string;
  readonly status: string;
  readonly about: string;
}

interface CardProps extends CardText {
  readonly isSelected: boolean;
  readonly size: CardSize;
  readonly width: number;
}

/** A way to play: its icon, its name and how things stand, and on a large card what it is. */
export const Card = memo(function Card({ name, label, status, about, isSelected, size, width }: CardProps): ReactNode {
  const { ink, glyphs, border } = useTheme();
  const { isFramed, iconScale: scale } = size;
  const icon = useMemo(() => (scale > 0 ? drawIcon(name, scale) : undefined), [name, scale]);
  const textWidth = width - (icon ? icon.width + 1 : 0) - (isFramed ? 4 : 0);
  const aboutLines = isFramed ? wrapped(about, textWidth - 3).slice(0, 3) : [];
  return (
    <Box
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
          <Text color={isFramed ? ink.accent : ink.quiet}>{clipped(status, textWidth - 3)}</Text>
          <Text color={ink.quiet}>{aboutLines.join('\n')}</Text>
        </Box>
      </Box>
    </Box>
  );
});
