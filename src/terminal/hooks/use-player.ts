import { createContext } from 'react';
import type { AnyClient } from '../../core/client.ts';
import type { SavedMatch } from '../../core/saved-match.ts';
import type { Player } from '../../player/player.ts';
import type { Settings } from '../../player/settings.ts';
import { useProvided } from './use-provided.ts';

export interface PlayerState {
  readonly player: Player;
  readonly settings: Settings;
  /** Changes settings and remembers them. */
  choose(changes: Partial<Settings>): void;
  /** Resumes a saved match with its own settings and list. Keys wait for it. */
  takeUp(saved: SavedMatch, play: (match: AnyClient) => void): void;
  switchProfile(name: string): void;
}

export const PlayerContext = createContext<PlayerState | undefined>(undefined);

export function usePlayer(): PlayerState {
  return useProvided(PlayerContext);
}
