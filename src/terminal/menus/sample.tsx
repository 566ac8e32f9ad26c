import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ROLES } from '../../lists/reader/choices.ts';
import type { SampleRow } from '../../player/menus/page.ts';
import { capitalised } from '../../text/grammar.ts';
import { clipped, padEnd, widthOf } from '../../text/layout.ts';
import { TitledList } from '../components/list-page.tsx';
import { type Size, useText } from '../hooks/contexts.ts';
import type { ListState } from '../hooks/use-list.ts';
import { useTheme } from '../theme/theme.ts';

const GAP = 2;
const MOST_WIDTH = 120;

/** A list's first entries beside the file's own lines, over a page's rows. Nothing moves as the entries change. */
export function SampleOverList({
  sample,
  list,
  room,
}: {
  sample: readonly SampleRow[];
  list: ListState;
  room: Size;
}): ReactNode {
  const { preview: say } = useText();
  const { paint, glyphs, ink, border } = useTheme();
  const isRoomy = room.height >= 16;
  const width = Math.min(room.width, MOST_WIDTH);
  const height = isRoomy ? Math.max(7, Math.min(room.height - 12, 18)) : 4;
  // A frame and the columns' names take three rows.
  const shown = sample.slice(0, isRoomy ? height - 3 : height);
  const roles = ROLES.filter((role) => role === 'answer' || shown.some(({ entry }) => entry?.[role]));
  const table = [
    ...(isRoomy ? [[say.inFile, ...roles.map((role) => capitalised(say.roles[role]))]] : []),
    ...shown.map(({ source, entry }) => [source, ...roles.map((role) => entry?.[role] ?? '')]),
  ];
  const widths = sharedWidths(table, width - (isRoomy ? 4 : 0) - GAP * (roles.length + 1));
  const inks = { answer: paint.strong, clue: String, category: paint.accent };
  const lines = table.map((cells, y) => {
    const [source = '', ...played] = cells.map((cell, x) => padEnd(clipped(cell, widths[x] ?? 0), widths[x] ?? 0));
    if (isRoomy && y === 0) return paint.accent([`${source}  `, ...played].join(' '.repeat(GAP)));
    const painted = roles.map((role, x) => inks[role](played[x] ?? '')).join(' '.repeat(GAP));
    return `${paint.quiet(`${source}  ${cells[1] ? glyphs.right : ' '}`)} ${painted}`;
  });
  const below = { width: room.width, height: room.height - height };
  return (
    <>
      <Box
        width={width}
        height={height}
        justifyContent="center"
        flexShrink={0}
        {...(isRoomy && { borderStyle: border, borderColor: ink.surface })}
      >
        <Text>{lines.join('\n')}</Text>
      </Box>
      <Box height={below.height} flexDirection="column" alignItems="center">
        <TitledList list={list} room={below} />
      </Box>
    </>
  );
}

/** Each column takes what it needs, and the widest give way until all fit. The answers may be twice as wide. */
function sharedWidths(table: readonly (readonly string[])[], room: number): number[] {
  const needs = (table[0] ?? []).map((_, x) => Math.max(...table.map((cells) => widthOf(cells[x] ?? ''))));
  const cutTo = (most: number): number[] => needs.map((need, x) => Math.min(need, x === 1 ? 2 * most : most));
  let most = room;
  while (cutTo(most).reduce((sum, width) => sum + width, 0) > room) most--;
  return cutTo(most);
}
