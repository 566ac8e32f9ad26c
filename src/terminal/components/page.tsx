import { Box, Text } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { wrapped } from '../../text/layout.ts';
import { useNavigation, useStageSize, useText } from '../hooks/contexts.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter, type Key } from '../tty/keys.ts';
import { Heading, headingHeight } from './big-text.tsx';
import type { KeyHint } from './stage.tsx';
import { Stage } from './stage.tsx';

interface PageProps {
  readonly title: string;
  /** The paragraphs for a width. They may be painted, and longer ones are wrapped. */
  readonly content: (width: number) => readonly string[];
  /** For keys that the owner handles. */
  readonly hints?: readonly KeyHint[];
  /** Stands in place of the large title, and does not scroll. */
  readonly masthead?: { readonly element: ReactNode; readonly height: number } | undefined;
}

/** A whole screen of text to read, which scrolls when it is long. */
export function Page({ title, content, hints = [], masthead }: PageProps): ReactNode {
  const { keys } = useText();
  const { glyphs } = useTheme();
  const { back } = useNavigation();
  const size = useStageSize();
  const width = Math.min(size.width, size.width > 120 ? 96 : 72);
  const lines = useMemo(
    () => content(width).flatMap((line) => (line === '' ? [''] : wrapped(line, width))),
    [content, width],
  );
  const room = size.height - (masthead?.height ?? 0) - (size.height > 14 ? 2 : 0);
  const lastTop = Math.max(0, lines.length - room);
  const [wantedTop, setTop] = useState(0);
  const top = Math.min(wantedTop, lastTop);

  useKeypress((key) => {
    const steps: Partial<Record<Key['name'], number>> = {
      up: -1,
      down: 1,
      'page-up': -room,
      'page-down': room,
      home: -lastTop,
      end: lastTop,
    };
    setTop(Math.max(0, Math.min(top + (isCharacter(key, ' ') ? room : (steps[key.name] ?? 0)), lastTop)));
    if (key.name === 'escape' || (key.name === 'enter' && !key.isRepeat) || isCharacter(key, 'q')) back();
  });

  const shown = lines.slice(top, top + room);
  const place = `${top + shown.length}/${lines.length}`;
  return (
    <Stage
      title={title}
      hints={[...hints, lastTop > 0 && [glyphs.up + glyphs.down, `${keys.scroll} ${place}`], ['esc', keys.back]]}
    >
      {masthead ? (
        <Box marginBottom={size.height > 14 ? 1 : 0}>{masthead.element}</Box>
      ) : (
        <Heading text={title} height={headingHeight(room - lines.length)} />
      )}
      <Box width={lastTop > 0 ? width : undefined} height={shown.length}>
        <Text>{shown.join('\n')}</Text>
      </Box>
    </Stage>
  );
}
