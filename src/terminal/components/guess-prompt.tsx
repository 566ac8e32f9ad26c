import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../../text/layout.ts';
import { TextField } from './text-field.tsx';

export interface GuessPromptProps {
  /** From the fullest down. The first that leaves room to type is shown. */
  readonly labels: readonly string[];
  readonly draft: string;
  readonly width: number;
  /** In columns. A single letter needs less than a word. */
  readonly roomToType?: number;
}

const ROOM_TO_TYPE = 16;

/** It stands a little left of the middle and stays there, so that nothing moves as a word is typed. */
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
