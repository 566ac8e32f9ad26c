import * as v from 'valibot';
import { letterOptionsOf } from '../../core/letters/letters.ts';
import { Count, Entries, letterOptions, Seats, StoredSeat, Text, wholeNumber } from '../../core/schemas.ts';
import type { GameModule } from '../module.ts';
import { wheelNarrator } from './narration.ts';
import { wheelPresenter } from './presenter.ts';
import { wheelRoom } from './room.ts';
import { wheel as rules } from './rules/game.ts';
import { MAX_ROUNDS, RULE_SETS } from './rules/rule-sets.ts';
import { BARE_MOVES, TEXT_MOVES, WHEEL_RULES, type WheelTypes } from './rules/types.ts';
import { type WheelRequest, wheelMode } from './set-up.ts';
import { type WheelFigures, WheelResult, wheelStatistics } from './statistics.ts';

interface Own {
  readonly requests: { wheel: WheelRequest };
  readonly roomRequest: WheelRequest;
  readonly result: WheelResult;
  readonly figures: WheelFigures;
}

const MOST_POINTS = 100_000;

export const wheel: GameModule<WheelTypes, Own> = {
  rules,
  stored: {
    setup: v.pipe(
      v.object({
        ...letterOptions,
        rules: v.picklist(WHEEL_RULES),
        entries: Entries,
        rounds: wholeNumber(1, MAX_ROUNDS),
        seats: Seats,
        wedges: v.pipe(
          v.array(v.union([wholeNumber(0, MOST_POINTS), v.picklist(['bankrupt', 'lose-turn'])])),
          v.nonEmpty(),
        ),
        seed: v.string(),
        alphabet: v.array(Text),
        isTimed: v.optional(v.boolean()),
      }),
      v.check(({ rules, entries, rounds }) => entries.length >= RULE_SETS[rules].phrasesFor(rounds)),
    ),
    move: v.variant('type', [
      v.object({ type: v.picklist(BARE_MOVES) }),
      v.object({ type: v.picklist(TEXT_MOVES), text: Text }),
      v.object({ type: v.literal('choose'), choice: Count }),
      v.object({ type: v.literal('sit'), player: StoredSeat }),
    ]),
    result: WheelResult,
  },
  presenter: wheelPresenter,
  narrator: wheelNarrator,
  modes: { wheel: wheelMode },
  room: wheelRoom,
  list: 'phrases',
  tiles: ({ tiles }) => tiles,
  result: ({ seats, scores, winners }) => ({
    game: 'wheel',
    players: seats.map(({ name, bot }, seat) => ({ name, bot, score: scores[seat] ?? 0, won: winners.includes(seat) })),
  }),
  statistics: wheelStatistics,
  bots: {
    levels: ({ setup }) => setup.seats.map((seat) => seat.bot),
    seed: ({ seed }) => seed,
    think(turn, adviser) {
      const { lang = 'en', alphabet } = turn.view;
      // A bot is told of no list.
      return adviser.botMove({ options: { ...letterOptionsOf(turn.view), lang }, alphabet, answers: '' }, turn);
    },
  },
};
