import {
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Opening } from '../player/player.ts';
import { takeNotices } from '../player/player.ts';
import type { RoomOpening } from '../room/host.ts';
import { describeNotice } from '../text/notices.ts';
import {
  PlayerContext,
  type PlayerState,
  type Playing,
  TextContext,
  useNotices,
  usePlayer,
  useTerminal,
  useText,
} from './hooks/contexts.ts';
import { KeyQueueContext } from './hooks/use-keypress.ts';
import { Navigator } from './navigator.tsx';
import { gameRoute, homeRoute } from './routes.tsx';
import { Shell } from './shell.tsx';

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
