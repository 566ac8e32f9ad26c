import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { today, weeksOf } from '../../core/days.ts';
import { DailyRecord } from '../../games/hangman/daily.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { DEFAULT_PROFILE } from '../../player/profile.ts';
import { gamesPlayed, keyFigures, statistics, statsDetails } from '../../player/statistics.ts';
import { Figures, Page } from '../components/page.tsx';
import { Stage } from '../components/stage.tsx';
import { CalendarScreen, fitMonth, Month } from '../hangman/calendar-screen.tsx';
import { useKeypress, useNavigation, usePlayer, useStageSize, useText } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';

const SIDE_FROM = 66;

/** A few large figures over the calendar. The tables are a page of their own. */
export function StatisticsScreen(): ReactNode {
  const text = useText();
  const { stats: say } = text;
  const { paint } = useTheme();
  const { width, height } = useStageSize();
  const { push, back } = useNavigation();
  const { player } = usePlayer();
  const { profile } = player;
  const { day, figures, record } = useMemo(() => {
    const [day, results] = [today(), profile.results()];
    return {
      day,
      figures: statistics(results, day, profile),
      record: new DailyRecord(profile, player.platform.packs),
    };
  }, [profile, player]);
  const hasPlayed = gamesPlayed(figures) > 0;
  const withBars = (line: string): string => line.replace(/■+/g, paint.accent).replace(/·+/g, paint.quiet);

  useKeypress((key) => {
    if (key.name === 'escape' || isCharacter(key, 'q')) back();
    else if (isCharacter(key, 'd')) push(<CalendarScreen />);
    else if (hasPlayed && (key.name === 'down' || (key.name === 'enter' && !key.isRepeat))) {
      const details = (room: number): string[] =>
        statsDetails(figures, text, { width: room, manner: 'drawn' }).map(withBars);
      push(<Page title={say.title} content={details} />);
    }
  });

  const hasSide = width >= SIDE_FROM;
  const sideWidth = Math.max(28, Math.min(44, Math.round(width * 0.35)));
  const figureRows = height < 16 ? 2 : Math.min(12, Math.round(height * 0.27));
  const below = { width: hasSide ? width - sideWidth - 4 : width, height: height - figureRows - (height > 18 ? 1 : 0) };
  const layout = fitMonth(below, weeksOf(day, text.calendar.firstWeekday).length);
  const side: string[] = hasPlayed ? [] : [say.none];
  for (const { title, lines } of ALL_GAMES.flatMap(
    (game) => game.statistics.highlights?.(figures, text, sideWidth) ?? [],
  )) {
    const section = [...(side.length > 0 ? [''] : []), paint.strong(title), ...lines.map(withBars)];
    if (lines.length > 0 && side.length + section.length <= below.height) side.push(...section);
  }
  const key = keyFigures(figures, text);
  return (
    <Stage
      title={say.title}
      labels={[profile.name !== DEFAULT_PROFILE && profile.name]}
      hints={[hasPlayed && ['enter', say.details], ['d', text.calendar.key], ['esc', text.keys.back]]}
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
    </Stage>
  );
}
