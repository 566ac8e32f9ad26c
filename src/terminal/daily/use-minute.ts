import { useEffect, useState } from 'react';

const MINUTE_MS = 60_000;

/** The time, renewed as each minute begins. Nothing runs in between, nor at all while it is not active. */
export function useMinute(isActive = true): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    if (!isActive) return undefined;
    // A time that has gone stale, as under another screen, is due at once.
    const due = (Math.floor(now.getTime() / MINUTE_MS) + 1) * MINUTE_MS;
    const timer = setTimeout(() => setNow(new Date()), Math.max(0, due - Date.now()));
    return () => clearTimeout(timer);
  }, [now, isActive]);
  return now;
}
