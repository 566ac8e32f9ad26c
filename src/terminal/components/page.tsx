import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { KeyFigure } from '../../games/module.ts';
import { wrapped } from '../../text/layout.ts';
import { useNavigation, useStageSize, useText } from '../hooks/contexts.ts';
import { useKeypress, useScroll } from '../hooks/use-keypress.ts';
import type { Press } from '../mouse.ts';
import { isCharacter } from '../tty/keys.ts';
import { Heading, headingHeight } from './big-text.tsx';
import { Figures, rowsOfFigures } from './figures.tsx';
import { Pressable } from './pressable.tsx';
import { type KeyHint, Stage } from './stage.tsx';

interface PageProps {
  readonly title: string;
  /** The paragraphs for a width. They may be painted, and longer ones are wrapped. */
  readonly content: (width: number) => readonly string[];
  /** For keys that the owner handles. */
  readonly hints?: readonly KeyHint[];
  /** For a click on the text. */
  readonly press?: Press | undefined;
  /** They stand in place of the large title, and do not scroll. */
  readonly figures?: readonly Omit<KeyFigure, 'rank'>[] | undefined;
}

/** A whole screen of text to read, which scrolls when it is long. */
export function Page({ title, content, hints = [], press, figures }: PageProps): ReactNode {
  const { keys } = useText();
  const { back } = useNavigation();
  const size = useStageSize();
  const width = Math.min(size.width, size.width > 120 ? 96 : 72);
  const lines = useMemo(
    () => content(width).flatMap((line) => (line === '' ? [''] : wrapped(line, width))),
    [content, width],
  );
  const figureRows = figures ? rowsOfFigures(size.height) : 0;
  const room = size.height - figureRows - (size.height > 14 ? 2 : 0);
  const scrolls = lines.length > room;
  const top = useScroll(lines.length, room);
  useKeypress((key) => {
    if (key.name === 'escape' || (key.name === 'enter' && !key.isRepeat) || isCharacter(key, 'q')) back();
  });

  const shown = lines.slice(top, top + room);
  const place = `${top + shown.length}/${lines.length}`;
  return (
    <Stage title={title} hints={[...hints, scrolls && ['↑↓', `${keys.scroll} ${place}`], ['esc', keys.back]]}>
      {figures ? (
        <Box marginBottom={size.height > 14 ? 1 : 0}>
          <Figures figures={figures} width={Math.min(size.width, 8 * figureRows + 16)} height={figureRows} />
        </Box>
      ) : (
        <Heading text={title} height={headingHeight(room - lines.length)} />
      )}
      <Pressable press={press} width={scrolls ? width : undefined} height={shown.length}>
        <Text>{shown.join('\n')}</Text>
      </Pressable>
    </Stage>
  );
}
