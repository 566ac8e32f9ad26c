import { Box, Text } from 'ink';
import { type ReactNode, useContext, useState } from 'react';
import { KeyQueueContext, useKeypress } from '../hooks/use-keypress.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../theme/theme.ts';
import { Caption } from './caption.tsx';
import { Heading, headingHeight } from './heading.tsx';
import { Stage } from './stage.tsx';
import { TextField } from './text-field.tsx';

interface QuestionProps {
  readonly title: string;
  readonly question: string;
  readonly isHidden?: boolean;
  readonly maxLength?: number;
  /** What was wrong with an earlier answer, which took time to judge. */
  readonly firstComplaint?: string | undefined;
  /** Returns what is wrong with the answer, if anything. */
  onAnswer(answer: string): string | undefined | Promise<string | undefined>;
}

const COMPLAINT_ROWS = 3;
const ROWS = 10;

/** A whole screen with one thing to type. */
export function Question({ title, question, isHidden, maxLength, firstComplaint, onAnswer }: QuestionProps): ReactNode {
  const { keys } = useText();
  const { ink, border } = useTheme();
  const { back } = useNavigation();
  const queue = useContext(KeyQueueContext);
  const size = useStageSize();
  const [value, setValue] = useTextField({ maxLength });
  const [complaint, setComplaint] = useState(firstComplaint);

  useKeypress((key) => {
    if (key.isRepeat) return;
    if (key.name === 'escape') back();
    const fault = key.name === 'enter' ? onAnswer(value) : undefined;
    if (fault instanceof Promise) queue.waitFor(fault.then(complain));
    else complain(fault);
  });

  function complain(fault: string | undefined): void {
    setComplaint(fault);
    // What cannot be seen cannot be mended, only typed again.
    if (fault && isHidden) setValue('');
  }

  const width = Math.min(size.width, size.width > 120 ? 80 : 60);
  return (
    <Stage
      title={title}
      hints={[
        ['enter', keys.next],
        ['esc', keys.back],
      ]}
    >
      <Heading text={title} height={headingHeight(size.height - ROWS)} />
      <Box flexDirection="column" width={width}>
        <Text bold>{question}</Text>
        <Box borderStyle={border} borderColor={complaint ? ink.warning : ink.quiet} paddingX={1}>
          <TextField value={value} width={width - 4} isHidden={isHidden} />
        </Box>
      </Box>
      <Caption text={complaint} tone="warning" width={width} height={COMPLAINT_ROWS} />
    </Stage>
  );
}
