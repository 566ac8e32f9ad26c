import { Box, Text } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { today, weeksOf } from '../../core/days.ts';
import { dailyRecordOf } from '../../games/hangman/daily.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { DEFAULT_PROFILE } from '../../player/profile.ts';
import { gamesPlayed, keyFigures, statistics, statsDetails } from '../../player/statistics.ts';
import { Figures, Page, rowsOfFigures } from '../components/page.tsx';
import { PageStage } from '../components/stage.tsx';
import { CalendarScreen, fitMonth, Month } from '../hangman/calendar-screen.tsx';
import { useKeypress, useScreen } from '../hooks.ts';
import { isCharacter, isEnter } from '../tty/keys.ts';

const SIDE_FROM = 66;

/** A few large figures over the calendar. The tables are a page of their own. */
export function StatisticsScreen(): ReactNode {
  const { text, theme, size, player, push, back } = useScreen();
  const { stats: say } = text;
  const { paint } = theme;
  const { width, height } = size;
  const { profile } = player;
  const [day] = useState(() => today());
  const figures = useMemo(() => statistics(profile.results(), day, profile), [profile, day]);
  const record = useMemo(() => dailyRecordOf(player), [player]);
  const hasPlayed = gamesPlayed(figures) > 0;
  const withBars = (line: string): string => line.replace(/■+/g, paint.accent).replace(/·+/g, paint.quiet);

  useKeypress((key) => {
    if (isCharacter(key, 'q')) back();
    else if (isCharacter(key, 'd')) push(<CalendarScreen />);
    else if (hasPlayed && (key.name === 'down' || isEnter(key))) {
      const details = (room: number): string[] =>
        statsDetails(figures, text, { width: room, manner: 'drawn' }).map(withBars);
      push(<Page title={say.title} content={details} />);
    }
  });

  const hasSide = width >= SIDE_FROM;
  const sideWidth = Math.max(28, Math.min(44, Math.round(width * 0.35)));
  const figureRows = rowsOfFigures(height);
  const below = { width: hasSide ? width - sideWidth - 4 : width, height: height - figureRows - (height > 18 ? 1 : 0) };
  const layout = fitMonth(below, weeksOf(day, text.calendar.firstWeekday).length);
  const side: string[] = hasPlayed ? [] : [say.none];
  const highlights = ALL_GAMES.flatMap((game) => game.statistics.highlights?.(figures, text, sideWidth) ?? []);
  for (const { title, lines } of highlights) {
    const section = [...(side.length > 0 ? [''] : []), paint.strong(title), ...lines.map(withBars)];
    if (lines.length > 0 && side.length + section.length <= below.height) side.push(...section);
  }
  const key = keyFigures(figures, text);
  return (
    <PageStage
      title={say.title}
      labels={[profile.name !== DEFAULT_PROFILE && profile.name]}
      hints={[hasPlayed && ['enter', say.details], ['d', text.calendar.key]]}
    >
      <Figures figures={key.slice(0, width < 56 ? 3 : 4)} width={Math.min(width, 150)} height={figureRows} />
      <Box columnGap={4} marginTop={height > 18 ? 1 : 0}>
        <Month
          record={record}
          chosen={day}
          today={day}
          onDay={(clicked) => push(<CalendarScreen initial={clicked} />)}
          layout={{ ...layout, height: Math.min(layout.height, below.height) }}
        />
        {hasSide && side.length > 0 && (
          <Box width={sideWidth}>
            <Text>{side.join('\n')}</Text>
          </Box>
        )}
      </Box>
    </PageStage>
  );
}
