import { createContext } from 'react';
import type { Player } from '../../player/player.ts';
import type { Settings } from '../../player/settings.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { useProvided } from './use-provided.ts';

/** Who is playing, and in which language. */
export interface Playing {
  readonly player: Player;
  readonly text: Catalogue;
}

export interface PlayerState {
  readonly player: Player;
  readonly settings: Settings;
  /** Draws everything anew after the profile, the settings or the language has changed. */
  show(playing: Playing): void;
}

export const PlayerContext = createContext<PlayerState | undefined>(undefined);

export function usePlayer(): PlayerState {
  return useProvided(PlayerContext);
}
