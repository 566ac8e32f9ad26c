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
import type { Opening } from '../player/opening.ts';
import { type Player, takeNotices, withProfile } from '../player/player.ts';
import type { RoomOpening } from '../room/opening.ts';
import { type Catalogue, loadCatalogue } from '../text/catalogue.ts';
import { describeNotice } from '../text/notices.ts';
import { KeyQueueContext } from './hooks/use-keypress.ts';
import { useNotices } from './hooks/use-notices.ts';
import { PlayerContext, type PlayerState, usePlayer } from './hooks/use-player.ts';
import { TextContext, useText } from './hooks/use-text.ts';
import { Navigator } from './navigator.tsx';
import { gameRoute, homeRoute } from './routes.tsx';
import { Shell } from './shell.tsx';

/** Who is playing, and in which language. */
export interface Playing {
  readonly player: Player;
  readonly text: Catalogue;
}

interface AppProps extends Playing {
  readonly opening: Opening | RoomOpening;
  /** The opening's screen, loaded. */
  readonly first: ReactElement;
  onChange?(playing: Playing): void;
}

export function App({ opening, first, onChange, ...initial }: AppProps): ReactNode {
  const queue = useContext(KeyQueueContext);
  const [{ player, settings }, setProfile] = useState({
    player: initial.player,
    settings: initial.player.profile.settings,
  });
  const [text, setText] = useState(initial.text);
  useLayoutEffect(() => onChange?.({ player, text }), [onChange, player, text]);

  const state = useMemo((): PlayerState => {
    const show = (next: Player): void => {
      const { lang } = next.profile.settings;
      setProfile({ player: next, settings: next.profile.settings });
      if (lang !== settings.lang) queue.waitFor(loadCatalogue(lang).then(setText));
    };
    return {
      player,
      settings,
      choose(changes) {
        player.profile.choose(changes);
        show(player);
      },
      takeUp: (saved, play) =>
        queue.waitFor(
          player.games.takeUp(saved).then((match) => {
            show(player);
            play(match);
          }),
        ),
      switchProfile: (name) => show(withProfile(player, name)),
    };
  }, [player, settings, queue]);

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
  // Not a layout effect, for which Ink would build the whole frame once more after every key.
  useSyncExternalStore(queue.flushes.subscribe, queue.flushes.count);
  useEffect(() => {
    if (tell()) queue.waitFor(Promise.resolve());
  });
  return null;
}
