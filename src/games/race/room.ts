import { categoryIn } from '../../lists/word-source.ts';
import type { RoomRules } from '../room-rules.ts';
import { raceLength, raceWords } from './set-up.ts';
import type { RaceTypes } from './types.ts';

export const raceRoom: RoomRules<RaceTypes, readonly string[]> = {
  flags: ['time', 'report', 'mistakes', 'pack', 'kids'],
  hostMoves: ['join', 'rename', 'skip', 'leave'],
  hasOwnBoards: true,
  describe: ({ supply, text: { roomStage: say } }) => [
    say.words(raceLength(supply)),
    supply.settings.seconds > 0 ? say.secondsEach(supply.settings.seconds) : say.noClock,
    categoryIn(raceWords(supply).entries, supply.settings.category),
    supply.settings.kids && say.setUp.kids.label,
  ],
  seat: (names) => ({ request: names, teams: names.map((_, place) => [place]) }),
  seatLater: (teamSizes) => teamSizes.length,
  reseat({ racers }, { seat, names: [name], isExpected }) {
    const racer = racers.find((other) => other.seat === seat);
    if (name === undefined) return racer && { type: 'leave' };
    if (!racer) return { type: 'join', name, waits: !isExpected };
    return racer.name === name ? undefined : { type: 'rename', name };
  },
  giveUp: (reason) => ({ type: 'skip', reason }),
};
