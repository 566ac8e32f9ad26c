import { Activity, type ReactElement, type ReactNode, useContext, useMemo, useReducer } from 'react';
import type { AnyClient, MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import { type Navigation, NavigationContext, type Route } from './hooks/contexts.ts';
import { KeyQueueContext } from './hooks/use-keypress.ts';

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
