import {
  Activity,
  type ComponentType,
  type ReactElement,
  type ReactNode,
  useContext,
  useMemo,
  useReducer,
} from 'react';
import type { AnyClient, MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import type { Opening } from '../player/player.ts';
import type { RoomOpening } from '../room/host.ts';
import { KeyQueueContext, type Navigation, NavigationContext, type Route } from './hooks.ts';

interface Screen {
  readonly element: ReactElement;
  readonly match?: AnyClient | undefined;
}

interface Stack {
  readonly screens: readonly (Screen & { readonly id: number })[];
  readonly lastId: number;
}

type Change = 'push' | 'reset';
type Action = { readonly type: Change; readonly screen: Screen } | { readonly type: 'back' };

function navigate({ screens, lastId }: Stack, action: Action): Stack {
  if (action.type === 'back') return { screens: screens.slice(0, -1), lastId };
  const kept = action.type === 'push' ? screens : [];
  return { screens: [...kept, { ...action.screen, id: lastId + 1 }], lastId: lastId + 1 };
}

interface NavigatorProps {
  readonly first: ReactElement;
  /** The match that the first screen shows, if it does. */
  readonly match?: AnyClient | undefined;
  /** These come from above, so that no screen need import one that leads back to it. */
  readonly homeRoute: () => Route;
  readonly gameRoute: (match: MatchClient<GameName>) => Route;
}

/** The stack of screens. Those beneath the top stay mounted, but hidden and without effects. */
export function Navigator({ first, match, homeRoute, gameRoute }: NavigatorProps): ReactNode {
  const queue = useContext(KeyQueueContext);
  const [{ screens }, dispatch] = useReducer(navigate, { screens: [{ id: 0, element: first, match }], lastId: 0 });

  const navigation = useMemo((): Navigation => {
    const open = (type: Change, route: Route, match?: AnyClient): void => {
      const show = (element: ReactElement): void => dispatch({ type, screen: { element, match } });
      if (route instanceof Promise) queue.waitFor(route.then(show));
      else show(route);
    };
    return {
      match: screens[0]?.match,
      play: (match) => open('reset', gameRoute(match), match),
      push: (route) => open('push', route),
      reset: (route) => open('reset', route),
      back: () => (screens.length > 1 ? dispatch({ type: 'back' }) : open('reset', homeRoute())),
      resetToHome: () => open('reset', homeRoute()),
      openHome: () => open('push', homeRoute()),
    };
  }, [queue, screens, homeRoute, gameRoute]);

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

export async function gameRoute<Name extends GameName>(match: MatchClient<Name>): Promise<ReactElement> {
  const Screen = (await GAME_SCREENS[match.game]()) as GameScreen<Name>;
  return <Screen match={match} />;
}

export async function homeRoute(): Promise<ReactElement> {
  const { MenuScreen } = await import('./menus/menu-screen.tsx');
  return <MenuScreen />;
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
  if ('match' in opening) return gameRoute<GameName>(opening.match);
  const { MenuScreen } = await import('./menus/menu-screen.tsx');
  return <MenuScreen first={opening.menu} />;
}
