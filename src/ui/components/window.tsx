import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { wrapped } from '../../text/layout.ts';
import type { App } from '../app.ts';

const SMALLEST = { columns: 40, rows: 12 } as const;
const LARGEST = { width: 110, height: 34 } as const;

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export function isTooSmall({ columns, rows }: WindowSize): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

/** Centres the visible screen in the terminal. */
export function Window({ app, columns, rows }: WindowSize & { readonly app: App }): ReactNode {
  if (isTooSmall({ columns, rows })) {
    const lines = wrapped(app.text.notices.tooSmall(SMALLEST.columns, SMALLEST.rows), columns);
    return <Text>{lines.slice(0, rows).join('\n')}</Text>;
  }
  // A frame that fills the last row makes Windows consoles flicker, so only small windows use it.
  const size = {
    width: Math.min(columns - 2, LARGEST.width),
    height: Math.min(rows > 16 ? rows - 1 : rows, LARGEST.height),
  };
  return (
    <Box paddingLeft={(columns - size.width) >> 1} paddingTop={(rows - size.height) >> 1}>
      {app.screen.render(size)}
    </Box>
  );
}
