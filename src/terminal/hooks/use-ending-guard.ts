import { useLayoutEffect, useRef } from 'react';
import { ENDING_GUARD_MS } from '../../core/held-move.ts';
import type { Key } from '../tty/keys.ts';

/**
 * Tells the keys that must not wipe an ending: those of its first second, which were meant as the next guess, and an
 * Enter that is still held. What was over before the screen opened is not guarded.
 */
export function useEndingGuard(isOver: boolean): (key: Key) => boolean {
  const ending = useRef({ isOver, at: -Infinity });
  useLayoutEffect(() => {
    if (ending.current.isOver !== isOver) ending.current = { isOver, at: performance.now() };
  }, [isOver]);
  return (key) => isOver && (key.isRepeat || key.at < ending.current.at + ENDING_GUARD_MS);
}
