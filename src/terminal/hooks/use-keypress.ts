import { createContext, useContext, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { type KeyHandler, KeyQueue } from '../key-queue.ts';
import { isCharacter, type Key } from '../tty/keys.ts';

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

/** Whether the player is playing with the mouse, and so needs on the screen what a keyboard has. */
export function useIsClicking(): boolean {
  const { flushes, mouse } = useContext(KeyQueueContext);
  return useSyncExternalStore(flushes.subscribe, () => mouse.isInUse);
}

/** The first line to show of a text that scrolls, by the keys or the mouse's wheel. */
export function useScroll(lines: number, room: number): number {
  const [wanted, setTop] = useState(0);
  const within = (top: number): number => Math.max(0, Math.min(top, lines - room));
  const notch = Math.min(3, room);
  const steps: Partial<Record<Key['name'], number>> = {
    up: -1,
    down: 1,
    'scroll-up': -notch,
    'scroll-down': notch,
    'page-up': -room,
    'page-down': room,
    home: -lines,
    end: lines,
  };
  useKeypress((key) => setTop(within(within(wanted) + (isCharacter(key, ' ') ? room : (steps[key.name] ?? 0)))));
  return within(wanted);
}
