import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { useTheme } from '../theme/theme.ts';
import type { Canvas } from './canvas.ts';
import { renderCanvas } from './render.ts';

/** Shows a canvas at its own size. Make the canvas in `useMemo`, and its rows are built only when it changes. */
export const Picture = memo(function Picture({ canvas }: { readonly canvas: Canvas }): ReactNode {
  const rows = renderCanvas(canvas, useTheme());
  return (
    <Box width={canvas.width} height={canvas.rows} flexShrink={0}>
      <Text>{rows.join('\n')}</Text>
    </Box>
  );
});
