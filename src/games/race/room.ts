import { categoryIn } from '../../lists/word-source.ts';
import type { RoomRules } from '../room-rules.ts';
import { raceLength } from './set-up.ts';
import type { RaceTypes } from './types.ts';

export const raceRoom: RoomRules<RaceTypes, readonly string[]> = {
  flags: ['time', 'report', 'mistakes', 'pack'],
  hostMoves: ['join', 'rename', 'skip', 'leave'],
  hasOwnBoards: true,
  describe: ({ supply: { words, settings }, text: { roomStage: say } }) => [
    say.words(raceLength(words.entries, settings)),
    settings.seconds > 0 ? say.secondsEach(settings.seconds) : say.noClock,
    categoryIn(words.entries, settings.category),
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
