import { Box, Text } from 'ink';
import { type ReactNode, useContext, useState } from 'react';
import { editDraft } from '../../core/draft.ts';
import type { QuestionPage } from '../../player/menus/page.ts';
import { clipped } from '../../text/layout.ts';
import { useNavigation, useStageSize, useText } from '../hooks/contexts.ts';
import { KeyQueueContext, useKeypress } from '../hooks/use-keypress.ts';
import { useTheme } from '../theme/theme.ts';
import type { Key } from '../tty/keys.ts';
import { Heading, headingHeight } from './big-text.tsx';
import { TextField } from './guess-prompt.tsx';
import { Caption } from './notes.tsx';
import { Stage } from './stage.tsx';

interface QuestionProps {
  readonly title: string;
  readonly question: string;
  readonly kind?: QuestionPage['kind'];
  readonly maxLength?: number;
  /** What was wrong with an earlier answer, which took time to judge. */
  readonly firstComplaint?: string | undefined;
  /** Returns what is wrong with the answer, if anything. */
  onAnswer(answer: string): string | undefined | Promise<string | undefined>;
}

const COMPLAINT_ROWS = 3;
const ROWS = 10;
const MOST_LINES = 16;

/** A whole screen with one thing to type. */
export function Question({ title, question, kind, maxLength, firstComplaint, onAnswer }: QuestionProps): ReactNode {
  const isHidden = kind === 'hidden';
  const { keys } = useText();
  const { ink, border } = useTheme();
  const { back } = useNavigation();
  const queue = useContext(KeyQueueContext);
  const size = useStageSize();
  const isLong = kind === 'lines';
  const [value, setValue] = useState('');
  const [complaint, setComplaint] = useState(firstComplaint);

  useKeypress((key) => {
    setValue(isLong ? editLines(value, key) : editDraft(value, key, maxLength));
    if (key.isRepeat) return;
    if (key.name === 'escape') back();
    const isDone = key.name === 'enter' && (!isLong || /(^|\n)$/.test(value));
    const fault = isDone ? onAnswer(isLong ? value.trimEnd() : value) : undefined;
    if (fault instanceof Promise) queue.waitFor(fault.then(complain));
    else complain(fault);
  });

  function complain(fault: string | undefined): void {
    setComplaint(fault);
    // What cannot be seen cannot be mended, only typed again.
    if (fault && isHidden) setValue('');
  }

  const width = Math.min(size.width, size.width > 120 ? 80 : 60);
  const lineCount = isLong ? Math.max(1, Math.min(size.height - ROWS + 2, MOST_LINES)) : 1;
  const lines = value
    .split('\n')
    .slice(-lineCount)
    .map((line) => line.replaceAll('\t', '  '));
  return (
    <Stage
      title={title}
      hints={[
        ['enter', keys.next],
        ['esc', keys.back],
      ]}
    >
      <Heading text={title} height={headingHeight(size.height - ROWS - lineCount + 1)} />
      <Box flexDirection="column" width={width}>
        <Text bold>{question}</Text>
        <Box
          borderStyle={border}
          borderColor={complaint ? ink.warning : ink.quiet}
          paddingX={1}
          flexDirection="column"
          height={lineCount + 2}
        >
          {lines.slice(0, -1).map((line, i) => (
            <Text key={i}>{`  ${clipped(line, width - 6)}`}</Text>
          ))}
          <TextField value={lines.at(-1) ?? ''} width={width - 4} isHidden={isHidden} />
        </Box>
      </Box>
      <Caption text={complaint} tone="warning" width={width} height={COMPLAINT_ROWS} />
    </Stage>
  );
}

/** Tabs are kept, since they part the cells that are pasted from a spreadsheet. */
function editLines(typed: string, key: Key): string {
  const start = typed.lastIndexOf('\n') + 1;
  if (key.name === 'paste') return typed + key.text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
  if (key.name === 'enter') return start < typed.length ? `${typed}\n` : typed;
  if (key.name === 'backspace' && start === typed.length) return typed.slice(0, -1);
  return typed.slice(0, start) + editDraft(typed.slice(start), key, Infinity);
}
