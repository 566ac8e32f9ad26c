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
import type { Visit } from '../player/visit.ts';
import type { RoomOpening } from '../room/opening.ts';
import { type Catalogue, loadCatalogue } from '../text/catalogue.ts';
import { describeNotice } from '../text/notices.ts';
import { KeyQueueContext } from './hooks/use-keypress.ts';
import { useNotices } from './hooks/use-notices.ts';
import { TextContext, useText } from './hooks/use-text.ts';
import { useVisit, VisitContext, type VisitState } from './hooks/use-visit.ts';
import { Navigator } from './navigator.tsx';
import { gameRoute, homeRoute } from './routes.tsx';
import { Shell } from './shell.tsx';

/** Who is playing, and in which language. */
export interface Player {
  readonly visit: Visit;
  readonly text: Catalogue;
}

interface AppProps extends Player {
  readonly opening: Opening | RoomOpening;
  /** The opening's screen, loaded. */
  readonly first: ReactElement;
  onChange?(player: Player): void;
}

export function App({ opening, first, onChange, ...initial }: AppProps): ReactNode {
  const queue = useContext(KeyQueueContext);
  const [{ visit, settings }, setProfile] = useState({
    visit: initial.visit,
    settings: initial.visit.profile.settings,
  });
  const [text, setText] = useState(initial.text);
  useLayoutEffect(() => onChange?.({ visit, text }), [onChange, visit, text]);

  const state = useMemo((): VisitState => {
    const show = (next: Visit): void => {
      const { lang } = next.profile.settings;
      setProfile({ visit: next, settings: next.profile.settings });
      if (lang !== settings.lang) queue.waitFor(loadCatalogue(lang).then(setText));
    };
    return {
      visit,
      settings,
      choose(changes) {
        visit.profile.choose(changes);
        show(visit);
      },
      takeUp: (saved, play) =>
        queue.waitFor(
          visit.takeUp(saved).then((match) => {
            show(visit);
            play(match);
          }),
        ),
      switchProfile: (name) => show(visit.withProfile(name)),
    };
  }, [visit, settings, queue]);

  const match = 'match' in opening ? opening.match : undefined;
  return (
    <VisitContext value={state}>
      <TextContext value={text}>
        <Shell notices={opening.type === 'resumed' ? [text.notices.resumed] : []}>
          <StoreNotices />
          <Navigator first={first} match={match} homeRoute={homeRoute} gameRoute={gameRoute} />
        </Shell>
      </TextContext>
    </VisitContext>
  );
}

/** After each key, tells the player what the data folder has to say, such as that a move could not be saved. */
function StoreNotices(): ReactNode {
  const queue = useContext(KeyQueueContext);
  const { visit } = useVisit();
  const { notify } = useNotices();
  const text = useText();
  const tell = useEffectEvent((): boolean => {
    const notices = visit.takeNotices();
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
