import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { weeksOf } from '../../core/days.ts';
import type { DailyRecord, DayMark } from '../../games/hangman/daily.ts';
import { centred, widthOf } from '../../text/layout.ts';
import { DAY_MARKS, dayLabel, MARK_NAMES, weekdaysOf } from '../../text/reports/calendar.ts';
import { Pressable, PressableLine, type Span } from '../components/pressable.tsx';
import { type Size, useText } from '../hooks/contexts.ts';
import type { Region } from '../mouse.ts';
import { PALETTE } from '../theme/colour.ts';
import { type TextStyle, useTheme } from '../theme/theme.ts';

/** A day's tile, and the gap to its right. Its rows include the half rows of gap above and below. */
interface Cell extends Size {
  readonly gap: number;
}

export interface MonthLayout extends Size {
  readonly cell: Cell;
}

const SMALLEST: Cell = { width: 5, height: 1, gap: 0 };
const CELLS: readonly Cell[] = [
  { width: 15, height: 7, gap: 2 },
  { width: 11, height: 5, gap: 2 },
  { width: 7, height: 3, gap: 1 },
  { width: 5, height: 3, gap: 1 },
  { width: 5, height: 2, gap: 1 },
  SMALLEST,
];
const MOST_WEEKS = 6;
const NAME_WIDTH = 20;
/** The month's name, the weekdays and the legend. */
const OTHER_ROWS = 3;

const MARK_STYLES: Readonly<Record<DayMark, TextStyle>> = {
  par: { colour: PALETTE.night, background: PALETTE.gold },
  won: { colour: PALETTE.white, background: PALETTE.green },
  lost: { colour: PALETTE.white, background: PALETTE.red },
};

/** The largest tiles with which a month fits. By default any month does, so that turning to another moves nothing. */
export function fitMonth(room: Size, weeks: number = MOST_WEEKS): MonthLayout {
  const withCell = (cell: Cell): MonthLayout => ({
    cell,
    width: 7 * cell.width + 6 * cell.gap,
    height: weeks * cell.height + OTHER_ROWS,
  });
  return (
    CELLS.map(withCell).find(({ width, height }) => width <= room.width && height <= room.height) ?? withCell(SMALLEST)
  );
}

interface MonthProps {
  readonly record: DailyRecord;
  /** Its month is shown, and it stands in brackets. */
  readonly chosen: string;
  readonly today: string;
  readonly layout: MonthLayout;
  onDay(day: string): void;
  /** Without it, the month has no arrows. */
  onTurn?(months: 1 | -1): void;
}

/** A month of daily words. Each result has a mark as well as a colour. */
export function Month({ record, chosen, today, layout, onDay, onTurn }: MonthProps): ReactNode {
  const { cell, width, height } = layout;
  const text = useText();
  const { style, paint, colours, glyphs, isAscii, colourLevel } = useTheme();
  const { calendar } = text;
  const gap = ' '.repeat(cell.gap);
  const blank = ' '.repeat(cell.width);

  function styleOf(day: string, mark: DayMark | undefined): TextStyle {
    if (mark) return MARK_STYLES[mark];
    if (day === chosen) return { colour: PALETTE.white, background: PALETTE.blue };
    return day > today ? { colour: colours.quiet } : { colour: colours.onSurface, background: colours.surface };
  }

  function tile(day: string | undefined): string[] {
    if (!day) return Array<string>(cell.height).fill(blank);
    const mark = record.markOn(day);
    const look = styleOf(day, mark);
    const hasEdges = look.background && !isAscii && colourLevel > 0;
    const edge = (half: string): string =>
      hasEdges ? style(half.repeat(cell.width), { colour: look.background }) : blank;
    const label = style(centred(dayLabel(day, mark, day === chosen), cell.width), { ...look, isBold: day === chosen });
    if (cell.height < 3) return [label, edge('▀')];
    const filling = Array<string>((cell.height - 3) / 2).fill(style(blank, look));
    return [edge('▄'), ...filling, label, ...filling, edge('▀')];
  }

  const days = weeksOf(chosen, calendar.firstWeekday);
  const regions = (): Region[] =>
    days.flatMap((week, row) =>
      week.map((day, place) => {
        const corner = { x: place * (cell.width + cell.gap), y: 1 + row * cell.height };
        return { ...cell, ...corner, press: day !== undefined && (() => onDay(day)) };
      }),
    );
  const arrow = (glyph: string, months: 1 | -1): Span =>
    onTurn ? [paint.accent(` ${glyph} `), () => onTurn(months)] : [''];
  // The name's width is fixed, so that the arrows stay under the pointer.
  const name = paint.strong(centred(calendar.month(chosen), NAME_WIDTH));
  const weeks = days.flatMap((week) => {
    const tiles = week.map(tile);
    return Array.from({ length: cell.height }, (_, row) => tiles.map((rows) => rows[row]).join(gap));
  });
  const legendWith = (names: Readonly<Record<DayMark, string>>): string =>
    MARK_NAMES.map((mark) => `${DAY_MARKS[mark]} ${names[mark]}`).join('  ');
  const fullLegend = legendWith(calendar.marks);
  const legend = widthOf(fullLegend) <= width ? fullLegend : legendWith({ ...calendar.marks, par: calendar.parShort });
  const weekdays = weekdaysOf(text).map((name) => centred(name, cell.width));
  return (
    <Box flexDirection="column" alignItems="center" width={width} height={height} flexShrink={0}>
      <PressableLine spans={[arrow(glyphs.left, -1), [name], arrow(glyphs.right, 1)]} />
      <Pressable regions={regions} flexShrink={0}>
        <Text>{[paint.quiet(weekdays.join(gap)), ...weeks].join('\n')}</Text>
      </Pressable>
      {height >= weeks.length + OTHER_ROWS && <Text>{paint.quiet(legend)}</Text>}
    </Box>
  );
}
