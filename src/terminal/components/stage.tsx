import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { clipped, widthOf } from '../../text/layout.ts';
import { GAME_NAME, useNoticeLines, useStageSize } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';
import { type KeyHint, KeyHints } from './key-hints.tsx';

interface HeaderProps {
  readonly title?: string | undefined;
  /** For the right of the header, the most important first. Those that do not fit are left out. */
  readonly labels?: readonly (string | false | undefined)[];
}

interface StageProps extends HeaderProps {
  /** The last should be the way out. */
  readonly hints: readonly (KeyHint | false | undefined)[];
  /** A column, centred both ways in the room that `useStageSize` gives. */
  readonly children: ReactNode;
}

/** The frame of every screen: a header or the notices, the body, and a line of keys. */
export function Stage({ hints, children, ...header }: StageProps): ReactNode {
  const { width, height } = useStageSize();
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Header {...header} />
      <Box flexDirection="column" height={height} alignItems="center" justifyContent="center">
        {children}
      </Box>
      <KeyHints hints={hints.filter((hint) => typeof hint === 'object')} width={width} />
    </Box>
  );
}

function Header({ title = '', labels = [] }: HeaderProps): ReactNode {
  const { ink, glyphs } = useTheme();
  const { width } = useStageSize();
  const notice = useNoticeLines();
  const hasNotice = notice.lines.length > 0;

  const given = labels.filter(Boolean);
  const choices = given.map((_, dropped) => given.slice(0, given.length - dropped).join(` ${glyphs.separator} `));
  // In a narrow window the game's own name is the first to go.
  const hasName = hasNotice
    ? notice.isBesideName
    : widthOf(`${GAME_NAME}  ${title}  ${choices.at(-1) ?? ''}`.trimEnd()) <= width;
  const room = width - (hasName ? GAME_NAME.length + 2 : 0);
  const label = choices.find((choice) => widthOf(`${title}  ${choice}`) <= room) ?? '';
  return (
    <Box columnGap={2}>
      {hasName && (
        <Text bold color={ink.accent}>
          {GAME_NAME}
        </Text>
      )}
      {hasNotice ? (
        <Text color={ink.warning}>{notice.lines.join('\n')}</Text>
      ) : (
        <Box flexGrow={1} justifyContent="space-between" height={1}>
          <Text bold>{clipped(title, room)}</Text>
          <Text color={ink.quiet}>{label}</Text>
        </Box>
      )}
    </Box>
  );
}
