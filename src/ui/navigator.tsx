import { Activity, type ReactElement, type ReactNode, useContext, useMemo, useReducer } from 'react';
import { KeyQueueContext } from './hooks/use-keypress.ts';
import { type Navigation, NavigationContext, type Route } from './hooks/use-navigation.ts';

interface Stack {
  readonly screens: readonly { readonly id: number; readonly element: ReactElement }[];
  readonly lastId: number;
}

type Opening = 'push' | 'replace' | 'reset';
type Action = { readonly type: Opening; readonly element: ReactElement } | { readonly type: 'back' };

function navigate({ screens, lastId }: Stack, action: Action): Stack {
  if (action.type === 'back') return { screens: screens.slice(0, -1), lastId };
  const kept = { push: screens, replace: screens.slice(0, -1), reset: [] }[action.type];
  return { screens: [...kept, { id: lastId + 1, element: action.element }], lastId: lastId + 1 };
}

interface NavigatorProps {
  readonly first: ReactElement;
  readonly home: () => Route;
}

/** The stack of screens. Those beneath the top stay mounted, but hidden and without effects. */
export function Navigator({ first, home }: NavigatorProps): ReactNode {
  const queue = useContext(KeyQueueContext);
  const [{ screens }, dispatch] = useReducer(navigate, { screens: [{ id: 0, element: first }], lastId: 0 });
  const isAtFirst = screens.length === 1;

  const navigation = useMemo((): Navigation => {
    const open = (type: Opening, route: Route): void => {
      if (route instanceof Promise) queue.waitFor(route.then((element) => dispatch({ type, element })));
      else dispatch({ type, element: route });
    };
    return {
      push: (route) => open('push', route),
      replace: (route) => open('replace', route),
      reset: (route) => open('reset', route),
      back: () => (isAtFirst ? open('reset', home()) : dispatch({ type: 'back' })),
      openHome: () => open('push', home()),
    };
  }, [queue, home, isAtFirst]);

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
