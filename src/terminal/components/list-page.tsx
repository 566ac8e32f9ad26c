import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Size, useNavigation, useStageSize, useText } from '../hooks/contexts.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { type ListRow, type ListState, useList } from '../hooks/use-list.ts';
import { Heading, headingHeight } from './big-text.tsx';
import { List } from './list.tsx';
import { Caption } from './notes.tsx';
import { Stage } from './stage.tsx';

export interface ListPageProps {
  readonly title: string;
  readonly rows: readonly ListRow[];
  readonly initial?: number | undefined;
}

/** The rows under the header, as a page arranges them. */
type Arrangement = (list: ListState, room: Size) => ReactNode;

const ABOUT_ROWS = 2;

/** A whole screen of rows to choose from, as one list unless its child arranges them. Esc goes back. */
export function ListPage({ title, rows, initial, children }: ListPageProps & { children?: Arrangement }): ReactNode {
  const { keys } = useText();
  const { back } = useNavigation();
  const size = useStageSize();
  const list = useList(rows, initial);
  useKeypress((key) => key.name === 'escape' && back());

  const row = rows[list.selected];
  return (
    <Stage
      title={title}
      hints={[
        ['enter', row?.onEnter ? keys.choose : keys.next],
        row?.onStep && ['←→', keys.change],
        ['↑↓', keys.move],
        ['esc', keys.back],
      ]}
    >
      {children ? children(list, size) : <TitledList title={title} list={list} room={size} />}
    </Stage>
  );
}

/** A picture for the left of the rows, and the height that it would like. */
export interface Aside {
  readonly height: number;
  draw(room: Size): ReactNode;
}

interface TitledListProps {
  /** It is drawn large, where there is room to spare. */
  readonly title?: string;
  readonly list: ListState;
  readonly room: Size;
  readonly aside?: Aside | undefined;
}

/** Rows, over a few words on the selected one. */
export function TitledList({ title, list: { rows, selected }, room, aside }: TitledListProps): ReactNode {
  const gap = room.height > rows.length + ABOUT_ROWS ? 1 : 0;
  const aboutRows = rows.some(({ about }) => about) ? ABOUT_ROWS + gap : 0;
  const heading = title ? headingHeight(room.height - aboutRows - Math.max(rows.length, aside?.height ?? 0) - 2) : 0;
  const width = Math.min(room.width, room.width > 120 ? 64 : aside ? 44 : 48);
  const height = room.height - aboutRows - heading;
  const columnGap = room.width > 100 ? 8 : 2;
  return (
    <>
      <Heading text={title ?? ''} height={heading} />
      <Box alignItems="center" columnGap={columnGap} flexShrink={0}>
        {aside?.draw({ width: room.width - width - columnGap, height })}
        <List rows={rows} selected={selected} width={width} height={height} />
      </Box>
      {aboutRows > 0 && (
        <Box marginTop={gap}>
          <Caption text={rows[selected]?.about} width={Math.min(room.width, 72)} height={ABOUT_ROWS} />
        </Box>
      )}
    </>
  );
}
