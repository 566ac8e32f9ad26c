import { Activity, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Menu } from '../../player/menus/page.ts';
import { type DescribeHeld, showNews } from '../../room/news.ts';
import type { RoomClient } from '../../room/room-client.ts';
import {
  NavigationContext,
  NoticesContext,
  useNavigation,
  useNotices,
  useTerminal,
  useText,
} from '../hooks/contexts.ts';
import { MenuScreen } from '../menus/menu-screen.tsx';

export interface RoomOrigin {
  /** Whether the room was opened or joined from the home screen, and not by a command. */
  readonly isFromHome?: boolean;
}

interface RoomShellProps extends RoomOrigin {
  readonly source: RoomClient;
  readonly describeHeld?: DescribeHeld;
  /** Unlike other notices, this one stays through any key. */
  readonly notice: string | false | undefined;
  /** Goes back to where the room was entered from: the home screen, or the shell. */
  readonly isOut: boolean;
  /** The room's menu, while it is open. */
  readonly menu: Menu | undefined;
  onMenu(): void;
  onBack(): void;
  readonly children: ReactNode;
}

/**
 * What a host and a guest have around a room's screens: its news, its own menu where Esc would open the home screen,
 * and the way out. The menu is not on the navigator's stack, since it must follow the room as it changes.
 */
export function RoomShell({
  source,
  describeHeld,
  notice,
  isOut,
  menu,
  onMenu,
  onBack,
  ...props
}: RoomShellProps): ReactNode {
  const { room: say } = useText();
  const outer = useNavigation();
  const { leave } = useTerminal();
  const { notices, notify } = useNotices();
  const [news, setNews] = useState('');
  useEffect(() => showNews(source, say, setNews, describeHeld), [source, say, describeHeld]);
  const goOut = useEffectEvent(props.isFromHome ? outer.resetToHome : leave);
  useEffect(() => void (isOut && goOut()), [isOut]);

  const added = menu ? '' : notice || news;
  const board = useMemo(() => ({ notices: added ? [...notices, added] : notices, notify }), [notices, added, notify]);
  const navigation = useMemo(() => ({ ...outer, openHome: onMenu, back: onBack }), [outer, onMenu, onBack]);
  return (
    <NoticesContext value={board}>
      <NavigationContext value={navigation}>
        <Activity mode={menu ? 'hidden' : 'visible'}>{props.children}</Activity>
        {menu && <MenuScreen first={menu} subject={source.state()} />}
      </NavigationContext>
    </NoticesContext>
  );
}
