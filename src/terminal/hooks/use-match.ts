import { useSyncExternalStore } from 'react';
import type { MatchClient, Snapshot } from '../../core/client.ts';
import type { GameName } from '../../games/index.ts';

/** The match as it stands. A covered screen stops listening, which stops a local match's clock and bots. */
export function useMatch<Name extends GameName>(match: MatchClient<Name>): Snapshot<Name> {
  return useSyncExternalStore(match.subscribe, match.snapshot);
}
