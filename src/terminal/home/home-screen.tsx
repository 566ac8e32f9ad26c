import type { ReactNode } from 'react';
import { DEFAULT_PROFILE } from '../../player/profile.ts';
import { Stage } from '../components/stage.tsx';
import { useKeypress } from '../hooks/use-keypress.ts';
import { type ListRow, useList } from '../hooks/use-list.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import { Column, Grid } from './arrangements.tsx';
import { CodeScreen } from './code-screen.tsx';
import { HelpScreen } from './help-screen.tsx';
import { layOutHome } from './layout.ts';
import { ProfileScreen } from './profile-screen.tsx';
import { SettingsScreen } from './settings-screen.tsx';
import { useWays } from './use-ways.ts';

/** The rows that are not ways to play. */
function useSideRows(): ListRow[] {
  const { menu, profiles, roomStage } = useText();
  const { push } = useNavigation();
  const { leave } = useTerminal();
  const { isSaving } = usePlayer().player.profile.folder;
  const statistics = (): void =>
    push(import('./statistics-screen.tsx').then(({ StatisticsScreen }) => <StatisticsScreen />));
  const join = (): void => push(import('../room/join-screen.tsx').then(({ JoinScreen }) => <JoinScreen />));
  return [
    { label: roomStage.join, about: roomStage.aboutJoin, onEnter: join },
    { label: menu.code, about: menu.about.code, onEnter: () => push(<CodeScreen />) },
    { label: menu.settings, about: menu.about.settings, onEnter: () => push(<SettingsScreen />) },
    { label: menu.statistics, about: menu.about.statistics, onEnter: statistics },
    { label: profiles.title, about: menu.about.profile, onEnter: () => push(<ProfileScreen />) },
    { label: menu.help, about: menu.about.help, onEnter: () => push(<HelpScreen />) },
    { label: menu.leave, about: isSaving ? menu.about.leave : menu.about.unsaved, onEnter: leave },
  ];
}

export function HomeScreen(): ReactNode {
  const { keys, menu } = useText();
  const { name } = usePlayer().player.profile;
  const { leave } = useTerminal();
  const size = useStageSize();
  const { ways, backToGame } = useWays();
  const sideRows = useSideRows();
  const rows = [...ways.map((way) => ({ ...way, value: way.status })), ...sideRows];
  const [selected, select] = useList(rows);
  const layout = layOutHome(size, ways.length, sideRows.length, useTheme().isAscii);

  useKeypress((key) => {
    if (key.name === 'escape') backToGame();
    else if (isCharacter(key, 'q')) leave();
    else if (layout && (key.name === 'left' || key.name === 'right')) {
      select(beside(selected, key.name === 'left' ? -1 : 1, layout.cardsPerColumn, ways.length, rows.length));
    }
  });

  const about = rows[selected]?.about;
  return (
    <Stage
      title={menu.title}
      labels={[name !== DEFAULT_PROFILE && name]}
      hints={[
        ['enter', keys.choose],
        [layout ? '↑↓←→' : '↑↓', keys.move],
        ['q', keys.leave],
        ['esc', keys.back],
      ]}
    >
      {layout ? <Grid {...{ layout, ways, sideRows, selected, about }} /> : <Column rows={rows} selected={selected} />}
    </Stage>
  );
}

/** The row at the same height in the next column. The last column is the side rows. */
function beside(selected: number, direction: 1 | -1, perColumn: number, cards: number, total: number): number {
  const starts = [...Array.from({ length: Math.ceil(cards / perColumn) }, (_, i) => i * perColumn), cards];
  const column = starts.findLastIndex((start) => start <= selected);
  const next = (column + direction + starts.length) % starts.length;
  return Math.min((starts[next] ?? 0) + selected - (starts[column] ?? 0), (starts[next + 1] ?? total) - 1);
}
