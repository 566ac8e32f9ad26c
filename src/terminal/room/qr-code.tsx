import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { useTheme } from '../theme/theme.ts';
import { type QrPlan, renderQr } from './qr.ts';

export const QrCode = memo(function QrCode({ plan }: { readonly plan: QrPlan }): ReactNode {
  return (
    <Box width={plan.width} height={plan.height} flexShrink={0}>
      <Text>{renderQr(plan, useTheme()).join('\n')}</Text>
    </Box>
  );
});
