import { createContext } from 'react';
import type { Visit } from '../../modes/visit.ts';
import type { Settings } from '../../profile/settings.ts';
import { useProvided } from './use-provided.ts';

export interface VisitState {
  readonly visit: Visit;
  readonly settings: Settings;
  /** Changes settings and remembers them. */
  choose(changes: Partial<Settings>): void;
  switchProfile(name: string): void;
}

export const VisitContext = createContext<VisitState | undefined>(undefined);

export function useVisit(): VisitState {
  return useProvided(VisitContext);
}
