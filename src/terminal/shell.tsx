import { Box, Text, useWindowSize } from 'ink';
import { Activity, type ReactNode, useCallback, useMemo, useState } from 'react';
import { FrameSizeContext, NoticesContext, useText } from './hooks/contexts.ts';
import { useKeypress } from './hooks/use-keypress.ts';

const SMALLEST = { columns: 40, rows: 12 } as const;

interface ShellProps {
  /** Those to open with. */
  readonly notices?: readonly string[];
  readonly children: ReactNode;
}

/** Gives the screens their size and their notices. In too small a window they are hidden, and so take no keys. */
export function Shell({ notices: firstNotices = [], children }: ShellProps): ReactNode {
  const text = useText();
  const { columns, rows } = useWindowSize();
  const size = useMemo(
    () => ({ width: Math.max(columns, SMALLEST.columns) - 2, height: Math.max(rows, SMALLEST.rows) }),
    [columns, rows],
  );
  const isTooSmall = columns < SMALLEST.columns || rows < SMALLEST.rows;

  const [notices, setNotices] = useState(firstNotices);
  const notify = useCallback((notice: string) => setNotices((shown) => [...new Set([...shown, notice])]), []);
  const board = useMemo(() => ({ notices, notify }), [notices, notify]);
  // Whichever handler comes first, a notice that this same key gives rise to stays.
  useKeypress(
    ({ name }) => name !== 'drag' && setNotices((shown) => shown.filter((notice) => !notices.includes(notice))),
    {
      isActive: notices.length > 0 && !isTooSmall,
    },
  );
  useKeypress(({ name }) => name === 'drag' && setNotices([text.notices.howToSelect]));

  return (
    <FrameSizeContext value={size}>
      <NoticesContext value={board}>
        <Box paddingLeft={isTooSmall ? 0 : 1} paddingRight={1}>
          {isTooSmall && <Text>{text.notices.tooSmall(SMALLEST.columns, SMALLEST.rows)}</Text>}
          <Activity mode={isTooSmall ? 'hidden' : 'visible'}>{children}</Activity>
        </Box>
      </NoticesContext>
    </FrameSizeContext>
  );
}
