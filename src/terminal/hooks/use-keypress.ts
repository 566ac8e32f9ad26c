import { createContext, useContext, useLayoutEffect, useRef } from 'react';
import { type KeyHandler, KeyQueue } from '../key-queue.ts';

export const KeyQueueContext = createContext(new KeyQueue());

/** Calls the handler with each key while its screen is the visible one. Every active handler gets every key. */
export function useKeypress(handler: KeyHandler, { isActive = true }: { readonly isActive?: boolean } = {}): void {
  const queue = useContext(KeyQueueContext);
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(() => (isActive ? queue.listen((key) => latest.current(key)) : undefined), [queue, isActive]);
}
