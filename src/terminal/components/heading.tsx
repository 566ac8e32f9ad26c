import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';
import { BigText } from './big-text.tsx';

const ROWS = { least: 6, most: 10 } as const;

/** The rows that a heading takes of those that a screen can spare, with the gap beneath it. */
export function headingHeight(spareRows: number): number {
  return spareRows < ROWS.least ? 0 : Math.min(spareRows, ROWS.most);
}

/** A screen's title in block letters, for a window that would otherwise stand empty. */
export function Heading({ text, height }: { readonly text: string; readonly height: number }): ReactNode {
  const { width } = useStageSize();
  const { colours } = useTheme();
  if (height === 0) return null;
  return (
    <Box height={height} paddingBottom={1} alignItems="center" flexShrink={0}>
      <BigText text={text} width={width} height={height - 1} colour={colours.accent} />
    </Box>
  );
}
