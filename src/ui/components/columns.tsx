import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Lines } from './lines.tsx';

export interface ColumnsProps {
  readonly left: readonly string[];
  readonly right: readonly string[];
  readonly indent: number;
  /** The left column's width, with the gap after it. */
  readonly leftWidth: number;
}

export function Columns({ left, right, indent, leftWidth }: ColumnsProps): ReactNode {
  return (
    <Box marginLeft={indent} flexShrink={0}>
      <Box width={leftWidth} flexShrink={0}>
        <Lines lines={left} />
      </Box>
      <Lines lines={right} />
    </Box>
  );
}
