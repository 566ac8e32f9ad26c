import { Text } from 'ink';
import type { ReactNode } from 'react';
import { graphemes } from '../../core/letters/graphemes.ts';
import { clipped } from '../../text/layout.ts';
import { useTheme } from '../theme/theme.ts';

interface TextFieldProps {
  readonly value: string;
  /** With the prompt and the cursor. A longer value shows its end. */
  readonly width: number;
  readonly isHidden?: boolean | undefined;
}

export function TextField({ value, width, isHidden }: TextFieldProps): ReactNode {
  const { ink, glyphs } = useTheme();
  const shown = isHidden ? glyphs.bullet.repeat(graphemes(value).length) : value;
  return (
    <Text>
      <Text color={ink.accent}>{glyphs.prompt}</Text> {clipped(shown, width - 3, 'end')}
      <Text color={ink.accent}>{glyphs.cursor}</Text>
    </Text>
  );
}
