import { createContext, type ReactElement } from 'react';
import type { AnyClient } from '../../core/client.ts';
import { useProvided } from './use-provided.ts';

/** A screen, or the promise of one whose code is still loading. Keys wait for it. */
export type Route = ReactElement | Promise<ReactElement>;

export interface Navigation {
  /** The match at the bottom of the stack, if there is one. */
  readonly match: AnyClient | undefined;
  /** Closes every screen, and opens the match on its game's. */
  play(match: AnyClient): void;
  /** Opens a screen over this one, which keeps its state. Its effects, and so its keys and timers, stop meanwhile. */
  push(route: Route): void;
  /** Closes every screen, and opens this one. */
  reset(route: Route): void;
  /** Goes back one screen. Behind the first there is only the home screen. */
  back(): void;
  openHome(): void;
  /** Closes every screen, and opens the home screen. */
  resetToHome(): void;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  return useProvided(NavigationContext);
}
