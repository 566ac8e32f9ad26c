import { useState } from 'react';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';

export type Moment = 'hit' | 'miss' | 'win';

/**
 * What the latest guess brought, and how far its animation has come, from 0 to 1. It is 1 for a moment that has no
 * duration here, and for a guess from before the screen opened.
 */
export function useLatestTurn(
  { turns, status }: HangmanView,
  durations: Partial<Record<Moment, number>>,
): [moment: Moment, share: number] {
  const [turnsAtFirst] = useState(turns.length);
  const moment = status === 'won' ? 'win' : turns.at(-1)?.outcome === 'hit' ? 'hit' : 'miss';
  const duration = durations[moment];
  const elapsed = useElapsed(duration && turns.length > turnsAtFirst ? turns.length : undefined, duration ?? 1);
  return [moment, elapsed / (duration ?? 1)];
}
