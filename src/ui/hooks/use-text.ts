import { createContext, useContext } from 'react';
import { type Catalogue, catalogueFor } from '../../text/catalogue.ts';

export const TextContext = createContext(catalogueFor('en'));

/** Every sentence, in the player's language. */
export function useText(): Catalogue {
  return useContext(TextContext);
}
