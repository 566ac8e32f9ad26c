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

/** Drops what was typed ahead each time `setbacks` changes, so that a burst of keys costs one mistake at most. */
export function useStopTypeAhead(setbacks: unknown): void {
  const queue = useContext(KeyQueueContext);
  const seen = useRef(setbacks);
  useLayoutEffect(() => {
    if (seen.current !== setbacks) queue.dropTypeAhead();
    seen.current = setbacks;
  }, [queue, setbacks]);
}
