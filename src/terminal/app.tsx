import { Box, Text, useWindowSize } from 'ink';
import {
  Activity,
  type ComponentType,
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { AnyClient, MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import type { Menu } from '../player/menus/page.ts';
import { type Opening, takeNotices } from '../player/player.ts';
import type { RoomOpening } from '../room/host.ts';
import { describeNotice } from '../text/notices.ts';
import {
  FrameSizeContext,
  type Navigation,
  NavigationContext,
  NoticesContext,
  PlayerContext,
  type Playing,
  type Route,
  useKeypress,
  useNotices,
  usePlayer,
  useTerminal,
} from './hooks.ts';

interface AppProps extends Playing {
  readonly opening: Opening | RoomOpening;
  /** The opening's screen, loaded. */
  readonly first: ReactElement;
  onChange?(playing: Playing): void;
}

const SMALLEST = { columns: 40, rows: 12 } as const;

/** Gives the screens their player, size and notices. In too small a window they are hidden, and so take no keys. */
export function App({ opening, first, onChange, ...initial }: AppProps): ReactNode {
  const [playing, show] = useState<Playing>(initial);
  const { player, text } = playing;
  useLayoutEffect(() => onChange?.(playing), [onChange, playing]);
  const { settings } = player.profile;
  const { setMouse } = useTerminal();
  useLayoutEffect(() => setMouse(settings.mouse), [setMouse, settings.mouse]);
  const state = useMemo(() => ({ player, text, settings, show }), [player, text, settings]);

  const { columns, rows } = useWindowSize();
  const [width, height] = [Math.max(columns, SMALLEST.columns) - 2, Math.max(rows, SMALLEST.rows)];
  const size = useMemo(() => ({ width, height }), [width, height]);
  const isTooSmall = columns < SMALLEST.columns || rows < SMALLEST.rows;

  const [notices, setNotices] = useState(opening.type === 'resumed' ? [text.notices.resumed] : []);
  const notify = useCallback((notice: string) => setNotices((shown) => [...new Set([...shown, notice])]), []);
  const board = useMemo(() => ({ notices, notify }), [notices, notify]);
  useKeypress(({ name }) => {
    if (name === 'drag') setNotices([text.notices.howToSelect]);
    // Whichever handler comes first, a notice that this same key gives rise to stays.
    else if (notices.length > 0 && !isTooSmall) setNotices((shown) => shown.filter((one) => !notices.includes(one)));
  });

  return (
    <PlayerContext value={state}>
      <FrameSizeContext value={size}>
        <NoticesContext value={board}>
          <AfterEachKey />
          <Box paddingLeft={isTooSmall ? 0 : 1} paddingRight={1}>
            {isTooSmall && <Text>{text.notices.tooSmall(SMALLEST.columns, SMALLEST.rows)}</Text>}
            <Activity mode={isTooSmall ? 'hidden' : 'visible'}>
              <Navigator element={first} match={'match' in opening ? opening.match : undefined} />
            </Activity>
          </Box>
        </NoticesContext>
      </FrameSizeContext>
    </PlayerContext>
  );
}

/** Has React render what a key changed, and tells what the data folder has to say, such as that a move is not saved. */
function AfterEachKey(): ReactNode {
  const { queue } = useTerminal();
  const { player, text } = usePlayer();
  const { notify } = useNotices();
  const tell = useEffectEvent((): boolean => {
    const notices = takeNotices(player);
    for (const notice of notices) notify(describeNotice(notice, text));
    return notices.length > 0;
  });
  useLayoutEffect(() => void tell(), []);
  useEffect(() => player.saves.onTakenOver(() => void queue.push([])), [player, queue]);
  useSyncExternalStore(queue.flushes.subscribe, queue.flushes.count);
  // Not a layout effect, for which Ink would build the whole frame once more after every key.
  useEffect(() => {
    if (tell()) queue.waitFor(Promise.resolve());
  });
  return null;
}

interface Screen {
  readonly element: ReactElement;
  /** The match that it shows, if it does. */
  readonly match: AnyClient | undefined;
}

/** The stack of screens, from the first. Those beneath the top stay mounted, but hidden and without effects. */
function Navigator(first: Screen): ReactNode {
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
