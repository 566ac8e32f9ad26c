import { createContext } from 'react';
import { useProvided } from './use-provided.ts';

export interface TerminalActions {
  /** Ends the visit. */
  leave(): void;
  /** Has text printed on the normal screen on leaving, where it can be copied. The same text is printed once. */
  keep(text: string): void;
  /** Puts text on the clipboard, if the terminal allows it. */
  copy(text: string): void;
}

export const TerminalContext = createContext<TerminalActions | undefined>(undefined);

export function useTerminal(): TerminalActions {
  return useProvided(TerminalContext);
}
