import { useContext, useMemo } from 'react';
import type { MatchClient } from '../../core/client.ts';
import type { RoomGame } from '../../games/index.ts';
import { KeyQueueContext } from '../hooks/use-keypress.ts';

/** A room's match, whose moves keep the next keys waiting until they are answered. So no key meets a stale board. */
export function usePatientMatch<Name extends RoomGame>(match: MatchClient<Name>): MatchClient<Name> {
  const queue = useContext(KeyQueueContext);
  return useMemo(() => {
    const round = (): number => (match.snapshot().view as { round: number }).round;
    return {
      ...match,
      send(move, seat) {
        const meantFor = round();
        const answer = match.send(move, seat);
        // What was typed for one word must not land on the next.
        queue.waitForAnswer(answer.then((refusal) => refusal !== 'not-your-turn' && round() === meantFor));
        return answer;
      },
    };
  }, [match, queue]);
}
