import { createContext } from 'react';
import type { AnyClient } from '../../match/client.ts';
import type { SavedMatch } from '../../match/saved-match.ts';
import type { Visit } from '../../modes/visit.ts';
import type { Settings } from '../../profile/settings.ts';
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
