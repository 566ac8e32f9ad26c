import { Box, Text, useWindowSize } from 'ink';
import {
  Activity,
  type ReactElement,
  type ReactNode,
  useCallback,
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
  NoticesContext,
  PlayerContext,
  type Playing,
  useKeypress,
  useNotices,
  usePlayer,
  useTerminal,
} from './hooks.ts';
import { Navigator } from './navigator.tsx';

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
