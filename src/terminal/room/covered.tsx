import { Activity, type ReactNode, useMemo } from 'react';
import { NavigationContext, useNavigation } from '../hooks/contexts.ts';

interface CoveredProps {
  /** A page of the room's menu, if one is open. */
  readonly cover: ReactNode;
  onMenu(): void;
  onBack(): void;
  readonly children: ReactNode;
}

/**
 * A room's screen and the page over it. In a room, Esc opens the room's own menu where it would open the home screen.
 * The pages are not on the navigator's stack, since they must follow the room as it changes.
 */
export function Covered({ cover, onMenu, onBack, children }: CoveredProps): ReactNode {
  const outer = useNavigation();
  const navigation = useMemo(() => ({ ...outer, openHome: onMenu, back: onBack }), [outer, onMenu, onBack]);
  return (
    <NavigationContext value={navigation}>
      <Activity mode={cover ? 'hidden' : 'visible'}>{children}</Activity>
      {cover}
    </NavigationContext>
  );
}
