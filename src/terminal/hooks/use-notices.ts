import { createContext, useContext } from 'react';

export interface Notices {
  readonly notices: readonly string[];
  /** Shows a sentence at the top of the stage until the next key. */
  notify(text: string): void;
}

export const NoticesContext = createContext<Notices>({ notices: [], notify() {} });

export function useNotices(): Notices {
  return useContext(NoticesContext);
}
