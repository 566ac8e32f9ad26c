import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { graphemes } from '../../core/letters/tiles.ts';
import type { Prompt } from '../../core/presenter.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { useTheme } from '../theme/theme.ts';

interface GuessPromptProps extends Pick<Prompt, 'labels' | 'draft'> {
  readonly width: number;
  /** In columns. A single letter needs less than a word. */
  readonly roomToType?: number;
}

const ROOM_TO_TYPE = 16;

/** The fullest label that leaves room to type, a little left of the middle, so that nothing moves as a word is typed. */
export function GuessPrompt({ labels, draft, width, roomToType = ROOM_TO_TYPE }: GuessPromptProps): ReactNode {
  const label = labels.find((choice) => widthOf(choice) + roomToType <= width) ?? '';
  const used = widthOf(label) + 1;
  const indent = Math.max(0, Math.min((width - used - 6) >> 1, width - used - widthOf(draft) - 3));
  return (
    <Box width={width} paddingLeft={indent} columnGap={1}>
      <Text bold>{label}</Text>
      <TextField value={draft} width={width - indent - used} />
    </Box>
  );
}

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
