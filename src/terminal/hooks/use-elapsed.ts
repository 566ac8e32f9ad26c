import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';

const FRAME_MS = 1000 / 30;

/** False under --no-animation. */
export const AnimationContext = createContext(false);

export function useIsAnimated(): boolean {
  return useContext(AnimationContext);
}

/**
 * The milliseconds since `cue` last changed, rendered every `interval` until they reach `duration`; then no timer
 * runs. With animation off, or an undefined cue, it is `duration` at once. It stands still under another screen.
 */
export function useElapsed(cue: unknown, duration: number, interval: number = FRAME_MS): number {
  const isAnimated = useIsAnimated();
  const [run, setRun] = useState({ cue, elapsed: 0 });
  if (run.cue !== cue) setRun({ cue, elapsed: 0 });
  const elapsed = isAnimated && cue !== undefined ? Math.min(run.cue === cue ? run.elapsed : 0, duration) : duration;
  const isRunning = elapsed < duration;
  const startedAt = useEffectEvent(() => performance.now() - elapsed);

  useEffect(() => {
    if (!isRunning) return undefined;
    const start = startedAt();
    const timer = setInterval(() => setRun({ cue, elapsed: performance.now() - start }), interval);
    return () => clearInterval(timer);
  }, [cue, isRunning, interval]);
  return elapsed;
}

/** How far one of several has come, when each starts a little after the one before and takes `own` of the time. */
export function staggered(share: number, index: number, count: number, own: number): number {
  const start = count > 1 ? ((1 - own) * index) / (count - 1) : 0;
  return Math.max(0, Math.min(1, (share - start) / own));
}
