import { Activity, type ComponentType, type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import type { AnyClient, MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import type { Menu } from '../player/menus/page.ts';
import type { Opening } from '../player/player.ts';
import type { RoomOpening } from '../room/host.ts';
import { type Navigation, NavigationContext, type Route, useTerminal } from './hooks.ts';

interface Screen {
  readonly element: ReactElement;
  /** The match that it shows, if it does. */
  readonly match: AnyClient | undefined;
}

/** The stack of screens, from the first. Those beneath the top stay mounted, but hidden and without effects. */
export function Navigator(first: Screen): ReactNode {
  const { queue } = useTerminal();
  const [screens, setScreens] = useState([{ ...first, id: 0 }]);
  const lastId = useRef(0);

  const navigation = useMemo((): Navigation => {
    function open(change: 'push' | 'reset', route: Route, match?: AnyClient): void {
      const id = ++lastId.current;
      const show = (element: ReactElement): void =>
        setScreens((beneath) => [...(change === 'push' ? beneath : []), { id, element, match }]);
      if (route instanceof Promise) queue.waitFor(route.then(show));
      else show(route);
    }
    return {
      match: screens[0]?.match,
      play: (match) => open('reset', gameRoute<GameName>(match), match),
      push: (route) => open('push', route),
      reset: (route) => open('reset', route),
      back: () => (screens.length > 1 ? setScreens((all) => all.slice(0, -1)) : open('reset', menuRoute())),
      resetToHome: () => open('reset', menuRoute()),
      openHome: () => open('push', menuRoute()),
    };
  }, [queue, screens]);

  return (
    <NavigationContext value={navigation}>
      {screens.map(({ id, element }, i) => (
        <Activity key={id} mode={i === screens.length - 1 ? 'visible' : 'hidden'}>
          {element}
        </Activity>
      ))}
    </NavigationContext>
  );
}

type GameScreen<Name extends GameName> = ComponentType<{ readonly match: MatchClient<Name> }>;

/** Each game's screen. A run loads only the screens that it shows. */
const GAME_SCREENS: { readonly [Name in GameName]: () => Promise<GameScreen<Name>> } = {
  hangman: async () => (await import('./hangman/hangman-screen.tsx')).HangmanScreen,
  climb: async () => (await import('./climb/climb-screen.tsx')).ClimbScreen,
  quiz: async () => (await import('./quiz/quiz-screen.tsx')).QuizScreen,
  learn: async () => (await import('./learn/learn-screen.tsx')).LearnScreen,
  wheel: async () => (await import('./wheel/wheel-screen.tsx')).WheelScreen,
  race: async () => (await import('./race/race-screen.tsx')).RaceScreen,
};

async function gameRoute<Name extends GameName>(match: MatchClient<Name>): Promise<ReactElement> {
  const Screen = (await GAME_SCREENS[match.game]()) as GameScreen<Name>;
  return <Screen match={match} />;
}

/** Without a menu, it is the home screen. */
async function menuRoute(first?: Menu): Promise<ReactElement> {
  const { MenuScreen } = await import('./menus/menu-screen.tsx');
  return <MenuScreen first={first} />;
}

export async function openingRoute(opening: Opening | RoomOpening, isFromHome = false): Promise<ReactElement> {
  if (opening.type === 'host') {
    const { HostScreen } = await import('./room/room-screens.tsx');
    return <HostScreen host={opening.host} isFromHome={isFromHome} />;
  }
  if (opening.type === 'guest') {
    const { GuestScreen } = await import('./room/room-screens.tsx');
    return <GuestScreen guest={opening.guest} isFromHome={isFromHome} />;
  }
  return 'match' in opening ? gameRoute<GameName>(opening.match) : menuRoute(opening.menu);
}
