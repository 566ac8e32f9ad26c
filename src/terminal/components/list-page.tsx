import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useKeypress } from '../hooks/use-keypress.ts';
import { type ListRow, useList } from '../hooks/use-list.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { Caption } from './caption.tsx';
import { Heading, headingHeight } from './heading.tsx';
import { List } from './list.tsx';
import { Stage } from './stage.tsx';

interface ListPageProps {
  readonly title: string;
  readonly rows: readonly ListRow[];
  readonly initial?: number;
}

const ABOUT_ROWS = 2;

/** A whole screen of rows to choose from. Esc goes back. */
export function ListPage({ title, rows, initial }: ListPageProps): ReactNode {
  const { keys } = useText();
  const { glyphs } = useTheme();
  const { back } = useNavigation();
  const size = useStageSize();
  const [selected] = useList(rows, initial);
  useKeypress((key) => key.name === 'escape' && back());

  const row = rows[selected];
  const gap = size.height > rows.length + ABOUT_ROWS ? 1 : 0;
  const aboutRows = rows.some(({ about }) => about) ? ABOUT_ROWS + gap : 0;
  const heading = headingHeight(size.height - aboutRows - rows.length - 2);
  const width = Math.min(size.width, size.width > 120 ? 64 : 48);
  return (
    <Stage
      title={title}
      hints={[
        ['enter', keys.choose],
        row?.onStep && ['←→', keys.change],
        [glyphs.up + glyphs.down, keys.move],
        ['esc', keys.back],
      ]}
    >
      <Heading text={title} height={heading} />
      <List rows={rows} selected={selected} width={width} height={size.height - aboutRows - heading} />
      {aboutRows > 0 && (
        <Box marginTop={gap}>
          <Caption text={row?.about} width={Math.min(size.width, 72)} height={ABOUT_ROWS} />
        </Box>
      )}
    </Stage>
  );
}
