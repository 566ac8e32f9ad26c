import type { MatchClient } from '../match/client.ts';
import type { GameName } from '../match/kinds/index.ts';

/** Waits while others play. False means that the game ended instead. */
export function ownTurn<Name extends GameName>(match: MatchClient<Name>): Promise<boolean> {
  return new Promise((resolve) => {
    const stop = match.subscribe(check);
    function check(): void {
      const { active, isOver } = match.snapshot();
      if (active.length === 0 && !isOver) return;
      stop();
      resolve(!isOver);
    }
    check();
  });
}
