import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { clipped } from '../../text/layout.ts';
import type { Figure } from '../../text/reports/stats.ts';
import { fitHeadline } from '../art/headline.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { PALETTE } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';
import { BigText } from './big-text.tsx';

/** Numbers side by side, all of one size and as large as the room allows, each over its name. */
export function Figures({ figures, width, height }: Size & { readonly figures: readonly Figure[] }): ReactNode {
  const { colours, isAscii, ink } = useTheme();
  const tones = [colours.accent, colours.good, colours.warning, PALETTE.purple];
  const each = Math.floor(width / figures.length);
  const sizes = figures.map(({ value }) => fitHeadline(value, each - 2, height - 1, isAscii)?.height ?? 0);
  const rows = Math.max(1, Math.ceil(Math.min(...sizes) / 2));
  return (
    <Box width={width} height={height} alignItems="center" justifyContent="space-around" flexShrink={0}>
      {figures.map(({ value, label }, i) => (
        <Box key={label} width={rows > 1 ? each : undefined} flexDirection="column" alignItems="center">
          <Box height={rows} alignItems="flex-end">
            <BigText text={value} width={each - 2} height={rows} colour={tones[i] ?? colours.accent} />
          </Box>
          <Text color={ink.quiet}>{clipped(label, rows > 1 ? each - 1 : each + 3)}</Text>
        </Box>
      ))}
    </Box>
  );
}
