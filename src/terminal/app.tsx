import { Box, Text, useWindowSize } from 'ink';
import {
  Activity,
  type ReactElement,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import { type Opening, takeNotices } from '../player/player.ts';
import type { RoomOpening } from '../room/host.ts';
import { describeNotice } from '../text/notices.ts';
import {
  FrameSizeContext,
  KeyQueueContext,
  NoticesContext,
  PlayerContext,
  type PlayerState,
  type Playing,
  TextContext,
  useKeypress,
  useNotices,
  usePlayer,
  useTerminal,
  useText,
} from './hooks.ts';
import { gameRoute, homeRoute, Navigator } from './navigator.tsx';

interface AppProps extends Playing {
  readonly opening: Opening | RoomOpening;
  /** The opening's screen, loaded. */
  readonly first: ReactElement;
  onChange?(playing: Playing): void;
}

export function App({ opening, first, onChange, ...initial }: AppProps): ReactNode {
  const [playing, show] = useState<Playing>(initial);
  const { player, text } = playing;
  useLayoutEffect(() => onChange?.(playing), [onChange, playing]);
  const { settings } = player.profile;
  const { setMouse } = useTerminal();
  useLayoutEffect(() => setMouse(settings.mouse), [setMouse, settings.mouse]);
  const state = useMemo((): PlayerState => ({ player, settings, show }), [player, settings]);

  const match = 'match' in opening ? opening.match : undefined;
  return (
    <PlayerContext value={state}>
      <TextContext value={text}>
        <Shell notices={opening.type === 'resumed' ? [text.notices.resumed] : []}>
          <StoreNotices />
          <Navigator first={first} match={match} homeRoute={homeRoute} gameRoute={gameRoute} />
        </Shell>
      </TextContext>
    </PlayerContext>
  );
}

/** After each key, tells the player what the data folder has to say, such as that a move could not be saved. */
function StoreNotices(): ReactNode {
  const queue = useContext(KeyQueueContext);
  const { player } = usePlayer();
  const { notify } = useNotices();
  const text = useText();
  const tell = useEffectEvent((): boolean => {
    const notices = takeNotices(player);
    for (const notice of notices) notify(describeNotice(notice, text));
    return notices.length > 0;
  });
  useLayoutEffect(() => void tell(), []);
  const [, renderAgain] = useState({});
  useEffect(() => player.saves.onTakenOver(() => renderAgain({})), [player]);
  // Not a layout effect, for which Ink would build the whole frame once more after every key.
  useSyncExternalStore(queue.flushes.subscribe, queue.flushes.count);
  useEffect(() => {
    if (tell()) queue.waitFor(Promise.resolve());
  });
  return null;
}

const SMALLEST = { columns: 40, rows: 12 } as const;

interface ShellProps {
  /** Those to open with. */
  readonly notices?: readonly string[];
  readonly children: ReactNode;
}

/** Gives the screens their size and their notices. In too small a window they are hidden, and so take no keys. */
export function Shell({ notices: firstNotices = [], children }: ShellProps): ReactNode {
  const text = useText();
  const { columns, rows } = useWindowSize();
  const size = useMemo(
    () => ({ width: Math.max(columns, SMALLEST.columns) - 2, height: Math.max(rows, SMALLEST.rows) }),
    [columns, rows],
  );
  const isTooSmall = columns < SMALLEST.columns || rows < SMALLEST.rows;

  const [notices, setNotices] = useState(firstNotices);
  const notify = useCallback((notice: string) => setNotices((shown) => [...new Set([...shown, notice])]), []);
  const board = useMemo(() => ({ notices, notify }), [notices, notify]);
  // Whichever handler comes first, a notice that this same key gives rise to stays.
  useKeypress(
    ({ name }) => name !== 'drag' && setNotices((shown) => shown.filter((notice) => !notices.includes(notice))),
    {
      isActive: notices.length > 0 && !isTooSmall,
    },
  );
  useKeypress(({ name }) => name === 'drag' && setNotices([text.notices.howToSelect]));

  return (
    <FrameSizeContext value={size}>
      <NoticesContext value={board}>
        <Box paddingLeft={isTooSmall ? 0 : 1} paddingRight={1}>
          {isTooSmall && <Text>{text.notices.tooSmall(SMALLEST.columns, SMALLEST.rows)}</Text>}
          <Activity mode={isTooSmall ? 'hidden' : 'visible'}>{children}</Activity>
        </Box>
      </NoticesContext>
    </FrameSizeContext>
  );
}
