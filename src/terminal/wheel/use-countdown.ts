import { useEffect, useReducer } from 'react';
import type { Timer } from '../../games/wheel/rules/types.ts';

export interface Countdown {
  readonly seconds: number;
  readonly total: number;
}

/** The whole seconds that are left on a timer. A clock is no animation, so it runs under --no-animation too. */
export function useCountdown(timer: Timer | null, now: () => number): Countdown | undefined {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const left = timer ? Math.max(0, Math.min(timer.until - now(), timer.until - timer.from)) : 0;
  useEffect(() => {
    if (left === 0) return undefined;
    const timeout = setTimeout(tick, Math.max(100, left % 1000 || 1000));
    return () => clearTimeout(timeout);
  });
  if (!timer) return undefined;
  return { seconds: Math.ceil(left / 1000), total: Math.ceil((timer.until - timer.from) / 1000) };
}
