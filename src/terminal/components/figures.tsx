import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { KeyFigure } from '../../games/module.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { rowsOfHeadline } from '../art/lettering.ts';
import type { Size } from '../hooks/contexts.ts';
import { PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { BigText } from './big-text.tsx';

const GAP = 2;
const LEAST_DIGIT_WIDTH = 5;

/** Equal shares, unless a long number needs more than its own and the others can spare it. */
function shareOut(figures: readonly Omit<KeyFigure, 'rank'>[], width: number): number[] {
  const equal = Math.floor(width / figures.length);
  const needs = figures.map(({ value, label }) => Math.max(value.length * LEAST_DIGIT_WIDTH + GAP, widthOf(label) + 1));
  const spare = width - needs.reduce((sum, need) => sum + need, 0);
  const isUneven = spare >= 0 && needs.some((need) => need > equal);
  return needs.map((need) => (isUneven ? need + Math.floor(spare / figures.length) : equal));
}

/** Their share of a screen's height. */
export const rowsOfFigures = (height: number): number => (height < 16 ? 2 : Math.min(12, Math.round(height * 0.27)));

/** Numbers side by side, all of one size and as large as the room allows, each over its name. */
export function Figures({
  figures,
  width,
  height,
}: Size & { readonly figures: readonly Omit<KeyFigure, 'rank'>[] }): ReactNode {
  const { colours, isAscii, ink } = useTheme();
  const tones = [colours.accent, colours.good, colours.warning, PALETTE.purple];
  const widths = shareOut(figures, width);
  const sizes = figures.map(({ value }, i) => rowsOfHeadline(value, (widths[i] ?? 0) - GAP, height - 1, isAscii));
  const rows = Math.max(1, Math.min(...sizes));
  return (
    <Box width={width} height={height} alignItems="center" justifyContent="space-around" flexShrink={0}>
      {figures.map(({ value, label }, i) => {
        const each = widths[i] ?? 0;
        return (
          <Box key={label} width={rows > 1 ? each : undefined} flexDirection="column" alignItems="center">
            <Box height={rows} alignItems="flex-end">
              <BigText text={value} width={each - GAP} height={rows} colour={tones[i] ?? colours.accent} />
            </Box>
            <Text color={ink.quiet}>{clipped(label, rows > 1 ? each - 1 : each + 3)}</Text>
          </Box>
        );
      })}
    </Box>
  );
}
