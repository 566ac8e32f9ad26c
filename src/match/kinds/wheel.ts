import * as v from 'valibot';
import { MAX_ROUNDS } from '../../engine/wheel/constants.ts';
import { wheel } from '../../engine/wheel/game.ts';
import { WHEEL_RULES, type WheelTypes } from '../../engine/wheel/types.ts';
import { Entries, letterOptions, Seats, Text, wholeNumber } from '../../store/schemas.ts';
import type { GameKind } from './kind.ts';

const MOST_POINTS = 100_000;

export const wheelKind: GameKind<WheelTypes> = {
  game: wheel,
  setupSchema: v.pipe(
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
    }),
    v.check(({ entries, rounds }) => entries.length >= rounds),
  ),
  moveSchema: v.variant('type', [
    v.object({ type: v.picklist(['spin', 'pass']) }),
    v.object({ type: v.picklist(['call', 'pick', 'buy', 'solve']), text: Text }),
  ]),
  bots: {
    levels: ({ seats }) => seats.map((seat) => seat.bot),
    seed: ({ seed }) => seed,
    async think(turn, adviser) {
      const { lang = 'en', accents, edition, alphabet } = turn.view;
      // A bot is told of no list.
      return { move: await adviser.botMove({ options: { lang, accents, edition }, alphabet, answers: '' }, turn) };
    },
  },
};
