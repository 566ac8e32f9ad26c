import { Box, Text } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { addDays, addMonths, dayOfMonth, isDay, today, weeksOf } from '../../core/days.ts';
import {
  againstPar,
  type DailyRecord,
  type DayMark,
  dailyFacts,
  dailyRecordOf,
  gridOf,
  nextWord,
  shareTags,
  shareText,
} from '../../games/hangman/daily.ts';
import { verdict } from '../../games/hangman/narration.ts';
import { languageName } from '../../text/catalogue.ts';
import { capitalised } from '../../text/grammar.ts';
import { centred, widthOf, wrapped } from '../../text/layout.ts';
import { DAY_MARKS, dayLabel, MARK_NAMES, weekdaysOf } from '../../text/reports/calendar.ts';
import { PageStage, Pressable, PressableLine, type Span } from '../components/stage.tsx';
import { BigText, Caption, CentredLines, Column } from '../components/text.tsx';
import { type Size, useKeypress, useScreen, useText } from '../hooks.ts';
import type { Region } from '../mouse.ts';
import { PALETTE } from '../theme/colour.ts';
import { type TextStyle, useTheme } from '../theme/theme.ts';
import { isCharacter, isEnter, type Key } from '../tty/keys.ts';
import { squares } from './playfield.tsx';

const DAY_STEPS: Partial<Record<Key['name'], number>> = { left: -1, right: 1, up: -7, down: 7 };
const PANEL_FROM = 66;

/** The daily words by month. Any day can be opened, to play it or to see how it went. */
export function CalendarScreen({ initial }: { readonly initial?: string }): ReactNode {
  const { text, theme, size, player, play, back, keep, copy } = useScreen();
  const { calendar: say, keys } = text;
  const now = useMinute();
  const present = today(now);
  const [day, setDay] = useState(initial ?? present);
  const record = useMemo(() => dailyRecordOf(player), [player]);
  // Midnight turns tomorrow's early game into the real one, so the date is among what this depends on.
  const match = useMemo(() => player.games.start('daily', day) as MatchClient<'hangman'>, [player, day, present]);
  const facts = useMemo(() => dailyFacts(match, player.platform.packs), [match, player]);
  const { view, isOver, revision } = match.snapshot();

  function share(): void {
    const result = shareText(view, facts, text, theme.isAscii ? 'ascii' : 'drawn');
    copy(result);
    keep(result);
  }

  function moveTo(next: string): void {
    if (isDay(next)) setDay(next);
  }

  const turn = (months: number): void => moveTo(addMonths(day, months));
  const onDay = (clicked: string): void => (clicked === day ? play(match) : moveTo(clicked));
  useKeypress((key) => {
    const step = DAY_STEPS[key.name];
    if (step) moveTo(addDays(day, step));
    else if (key.name === 'page-up' || key.name === 'scroll-up' || isCharacter(key, '-')) turn(-1);
    else if (key.name === 'page-down' || key.name === 'scroll-down' || isCharacter(key, '+')) turn(1);
    else if (key.name === 'home') setDay(present);
    else if (isEnter(key)) play(match);
    else if (isCharacter(key, 'c') && isOver) share();
    else if (isCharacter(key, 'q')) back();
  });

  function status(): string {
    if (facts.isEarly) return text.daily.early;
    if (isOver) return verdict(view, text);
    const other = record.resultOn(day);
    if (other) return say.playedIn(languageName(other.lang));
    return revision > 0 ? say.begun : say.unplayed;
  }

  const hasPanel = size.width >= PANEL_FROM;
  const panelWidth = Math.max(28, Math.min(44, Math.round(size.width * 0.3)));
  const monthRoom = hasPanel ? { width: size.width - panelWidth - 3 } : { height: size.height - 1 };
  const layout = fitMonth({ ...size, ...monthRoom });
  const { paint } = theme;
  const standing = [text.daily.streak(record.streakOn(present)), nextWord(record, now, text)];
  const grid = gridOf(view).map((row) => squares(row, theme, 3) + ' '.repeat(4 * (5 - row.length)));
  const details = [
    paint.strong(day === present ? say.today : say.date(day)),
    paint.quiet(shareTags(view, facts, text, 'ascii').map(capitalised).join(' · ')),
    ' ',
    facts.isEarly ? paint.warning(status()) : status(),
    againstPar(view, facts, text),
    ...(isOver && size.height >= 16 ? [' ', ...grid] : []),
    ' ',
    ...standing.map(paint.accent),
  ].flatMap((line) => wrapped(line, panelWidth));
  const numberRows = Math.min(size.height > 30 ? 9 : 5, size.height - 16);
  return (
    <PageStage
      title={text.menu.daily}
      labels={hasPanel ? [] : [day === present ? '' : day, facts.par !== undefined && text.daily.par(facts.par)]}
      hints={[
        ['enter', isOver ? say.keys.show : say.keys.play],
        isOver && ['c', keys.copy],
        ['+/-', say.keys.month],
        ['↑↓←→', say.keys.day],
      ]}
    >
      <Box columnGap={size.width > 120 ? 6 : 3} alignItems="flex-start">
        <Month record={record} chosen={day} today={present} layout={layout} onDay={onDay} onTurn={turn} />
        {hasPanel && (
          <Column width={panelWidth} height={Math.min(size.height, Math.max(layout.height, 22))}>
            {numberRows >= 3 && (
              <Box height={numberRows + 1} flexShrink={0}>
                <BigText text={String(dayOfMonth(day))} width={panelWidth} height={numberRows} />
              </Box>
            )}
            <CentredLines lines={details.slice(0, size.height - (numberRows >= 3 ? numberRows + 1 : 0))} />
          </Column>
        )}
      </Box>
      {!hasPanel && (
        <Caption
          text={day === present && isOver ? standing.toReversed().join(' ') : status()}
          tone={facts.isEarly ? 'warning' : 'accent'}
          width={size.width}
          height={Math.min(2, size.height - layout.height)}
        />
      )}
    </PageStage>
  );
}

const MINUTE_MS = 60_000;

/** The time, renewed as each minute begins. */
function useMinute(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    // A time that has gone stale, as under another screen, is due at once.
    const due = (Math.floor(now.getTime() / MINUTE_MS) + 1) * MINUTE_MS;
    const timer = setTimeout(() => setNow(new Date()), Math.max(0, due - Date.now()));
    return () => clearTimeout(timer);
  }, [now]);
  return now;
}

/** A day's tile, and the gap to its right. Its rows include the half rows of gap above and below. */
interface Cell extends Size {
  readonly gap: number;
}

type MonthLayout = Size & { readonly cell: Cell };

const SMALLEST: Cell = { width: 5, height: 1, gap: 0 };
const CELLS: readonly Cell[] = [
  { width: 15, height: 7, gap: 2 },
  { width: 11, height: 5, gap: 2 },
  { width: 7, height: 3, gap: 1 },
  { width: 5, height: 3, gap: 1 },
  { width: 5, height: 2, gap: 1 },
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
  const widthWith = (cell: Cell): number => 7 * cell.width + 6 * cell.gap;
  const heightWith = (cell: Cell): number => weeks * cell.height + OTHER_ROWS;
  const cell = CELLS.find((cell) => widthWith(cell) <= room.width && heightWith(cell) <= room.height) ?? SMALLEST;
  return { cell, width: widthWith(cell), height: heightWith(cell) };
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
    <Column width={width} height={height} flexShrink={0}>
      <PressableLine spans={[arrow(glyphs.left, -1), [name], arrow(glyphs.right, 1)]} />
      <Pressable regions={regions} flexShrink={0}>
        <Text>{[paint.quiet(weekdays.join(gap)), ...weeks].join('\n')}</Text>
      </Pressable>
      {height >= weeks.length + OTHER_ROWS && <Text>{paint.quiet(legend)}</Text>}
    </Column>
  );
}
