import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** Lines that are already painted and fitted. Each keeps its row, empty or not. */
export function Lines({ lines }: { readonly lines: readonly string[] }): ReactNode {
  return (
    <Box height={lines.length} flexShrink={0}>
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}
