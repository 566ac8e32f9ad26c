import type { Seat } from '../../core/game.ts';
import { categoryIn } from '../../lists/word-source.ts';
import type { RoomContext, RoomRules } from '../module.ts';
import { DEFAULT_SEAT_COUNT, MAX_SEATS, RULE_SETS } from './rules/rule-sets.ts';
import type { WheelTypes } from './rules/types.ts';
import { nameSeats } from './seats.ts';
import type { WheelRequest } from './set-up.ts';

const USUAL_TEAM_SIZE = 4;

export const wheelRoom: RoomRules<WheelTypes, WheelRequest> = {
  flags: ['rules', 'timer'],
  hostMoves: ['skip', 'end-toss-up', 'drop-clocks', 'sit'],
  hasOwnBoards: false,
  describe({ supply: { phrases, settings }, text }) {
    const { traits, defaultRounds } = RULE_SETS[settings.rules];
    return [
      text.wheel.rules[settings.rules],
      traits.hasRounds && text.roomStage.rounds(settings.rounds ?? defaultRounds),
      categoryIn(phrases.entries, settings.phraseCategory),
    ];
  },

  /** A seat each, with bots in the empty ones. More people than there are seats form teams. */
  seat(names, context) {
    const hasTeams = names.length > MAX_SEATS;
    const wanted = hasTeams ? Math.ceil(names.length / USUAL_TEAM_SIZE) : names.length;
    const length = Math.min(MAX_SEATS, Math.max(DEFAULT_SEAT_COUNT, wanted));
    const teams = Array.from({ length }, (_, seat) => [...names.keys()].filter((place) => place % length === seat));
    const seats = teams.map((_, seat): Seat => {
      const name = hasTeams ? context.text.room.team(seat + 1) : names[seat];
      return name === undefined ? botSeat(context) : { name };
    });
    return { teams, request: { seats: nameSeats(seats, context.text.seats), rules: context.supply.settings.rules } };
  },

  seatLater(teamSizes, isExpected) {
    if (!isExpected) return undefined;
    const hasFreeSeat = teamSizes.length < MAX_SEATS && teamSizes.every((size) => size <= 1);
    return hasFreeSeat ? teamSizes.length : teamSizes.indexOf(Math.min(...teamSizes.filter((size) => size > 0)));
  },

  /** A bot takes the seat of one who was removed, under a name of its own. */
  reseat({ seats }, { seat, names: [first], isTeam }, context) {
    const now = seats[seat];
    if (first === undefined) {
      const taken = seats.map(({ name }) => ({ name }));
      const bot = nameSeats([...taken, botSeat(context)], context.text.seats).at(-1) as Seat;
      return now?.bot ? undefined : { type: 'sit', player: bot };
    }
    const name = isTeam ? context.text.room.team(seat + 1) : first;
    return now?.name === name && !now.bot ? undefined : { type: 'sit', player: { name } };
  },

  skip: ({ phase }) => ({ type: phase === 'toss-up' ? 'end-toss-up' : 'skip' }),
  claim: ({ phase }) => (phase === 'toss-up' ? 'buzz' : undefined),
  boardOf: ({ round, roundKind }) => `${round} ${roundKind}`,
  moderated: (step, moderate) =>
    step.event.type === 'wrong-solve' ? { ...step, event: { ...step.event, text: moderate(step.event.text) } } : step,
};

function botSeat({ supply }: RoomContext): Seat {
  return { name: '', bot: supply.settings.level ?? 'normal' };
}
