import { Text } from 'ink';
import type { ReactNode } from 'react';
import { clipped, widthOf } from '../../text/layout.ts';
import { PALETTE } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';

export interface Button {
  readonly key: string;
  readonly label: string;
  readonly isSelected?: boolean;
}

interface TurnLineProps {
  readonly label: string;
  readonly buttons: readonly Button[];
  readonly width: number;
}

/** Whose turn it is, and their moves as buttons. Where both do not fit, a selection is kept, and otherwise the label. */
export function TurnLine({ label, buttons, width }: TurnLineProps): ReactNode {
  const { paint, style, colours, glyphs, colourLevel } = useTheme();
  const isSelection = buttons.some(({ isSelected }) => isSelected);
  const most = isSelection ? Math.floor((width + 1) / buttons.length) - 1 : width;
  const shown = buttons.map(({ key, label, isSelected }) => {
    const caption = clipped(`${key} ${label}`, most - 2);
    if (isSelected)
      return style(`${glyphs.pointer}${caption} `, { background: PALETTE.gold, colour: PALETTE.night, isBold: true });
    return colourLevel === 0
      ? `[${caption}]`
      : style(` ${caption} `, { background: colours.surface, colour: colours.onSurface });
  });
  const both = [paint.strong(`${label} `), ...shown].join(' ');
  if (shown.length > 0 && widthOf(both) <= width) return <Text>{both}</Text>;
  return <Text>{isSelection ? shown.join(' ') : paint.strong(clipped(label, width)) || ' '}</Text>;
}
