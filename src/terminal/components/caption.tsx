import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { clipped, wrapped } from '../../text/layout.ts';
import type { Tone } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';

interface CaptionProps {
  readonly text: string | undefined;
  readonly width: number;
  /** It takes exactly this many rows, so that a change of text moves nothing else. */
  readonly height: number;
  readonly tone?: Tone;
}

/** A sentence or two, centred, and cut short if they are too long. */
export function Caption({ text = '', width, height, tone = 'quiet' }: CaptionProps): ReactNode {
  const { ink } = useTheme();
  const lines = wrapped(text, width);
  const fitted = [...lines.slice(0, height - 1), clipped(lines.slice(height - 1).join(' '), width)];
  return (
    <Box flexDirection="column" alignItems="center" width={width} height={height} flexShrink={0}>
      {fitted.map((line, i) => (
        <Text key={i} color={ink[tone]}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
