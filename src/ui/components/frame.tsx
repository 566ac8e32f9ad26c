import { Box, Text } from 'ink';
import { Children, type ReactNode } from 'react';
import { clipped, widthOf } from '../../text/layout.ts';
import { drawKeyHints, type KeyHint } from '../draw/footer.ts';
import { paint } from '../draw/theme.ts';
import type { Size } from '../screen.ts';
import { Lines } from './lines.tsx';

/** The header and the line of keys. */
export const FRAME_ROWS = 2;

const NAME = 'hangwheel';

interface FrameProps {
  readonly size: Size;
  /** For the right of the header, the most important first. */
  readonly labels: readonly (string | false | undefined)[];
  /** The rows that the children leave unused, which are spread around and between them. */
  readonly spareRows?: number;
  readonly children: ReactNode;
  readonly footer?: readonly string[];
  readonly hints: readonly KeyHint[];
}

export function Frame({ size, labels, spareRows = 0, children, footer = [], hints }: FrameProps): ReactNode {
  const between = Children.toArray(children).length - 1;
  const gap = spareRows >= 2 * between + 6 ? 2 : spareRows >= between ? 1 : 0;
  const top = Math.max(0, Math.ceil((spareRows - gap * between) / 2));
  return (
    <Box flexDirection="column" width={size.width} height={size.height}>
      <Header labels={labels.filter((label) => typeof label === 'string').filter(Boolean)} width={size.width} />
      <Box flexDirection="column" flexGrow={1} paddingTop={top} rowGap={gap}>
        {children}
      </Box>
      <Lines lines={[...footer, drawKeyHints(hints, size.width)]} />
    </Box>
  );
}

function Header({ labels, width }: { readonly labels: readonly string[]; readonly width: number }): ReactNode {
  const room = width - NAME.length - 2;
  const choices = labels.map((_, dropped) => labels.slice(0, labels.length - dropped).join(' · '));
  const label = choices.find((choice) => widthOf(choice) <= room) ?? clipped(labels[0] ?? '', room);
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Text>{paint.strong(paint.accent(NAME))}</Text>
      <Text>{label}</Text>
    </Box>
  );
}
