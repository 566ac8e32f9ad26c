import { createContext } from 'react';
import type { Catalogue } from '../../text/catalogue.ts';
import { useProvided } from './use-provided.ts';

export const TextContext = createContext<Catalogue | undefined>(undefined);

/** Every sentence, in the player's language. */
export function useText(): Catalogue {
  return useProvided(TextContext);
}
