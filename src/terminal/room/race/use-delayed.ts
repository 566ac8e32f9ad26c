import { useEffect, useState } from 'react';

/** Whether something has been so for a while, and a way to stop waiting. What was so from the start has been. */
export function useDelayed(isSo: boolean, milliseconds: number): [hasBeenSo: boolean, hurry: () => void] {
  const [isDue, setDue] = useState(isSo);
  useEffect(() => {
    if (!isSo) return undefined;
    const timer = setTimeout(() => setDue(true), milliseconds);
    return () => clearTimeout(timer);
  }, [isSo, milliseconds]);
  return [isSo && isDue, () => setDue(true)];
}
