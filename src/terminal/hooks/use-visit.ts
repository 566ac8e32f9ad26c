import { createContext } from 'react';
import type { AnyClient } from '../../core/client.ts';
import type { SavedMatch } from '../../core/saved-match.ts';
import type { Settings } from '../../player/settings.ts';
import type { Visit } from '../../player/visit.ts';
import { useProvided } from './use-provided.ts';

export interface VisitState {
  readonly visit: Visit;
  readonly settings: Settings;
  /** Changes settings and remembers them. */
  choose(changes: Partial<Settings>): void;
  /** Resumes a saved match with its own settings and list. Keys wait for it. */
  takeUp(saved: SavedMatch, play: (match: AnyClient) => void): void;
  switchProfile(name: string): void;
}

export const VisitContext = createContext<VisitState | undefined>(undefined);

export function useVisit(): VisitState {
  return useProvided(VisitContext);
}
