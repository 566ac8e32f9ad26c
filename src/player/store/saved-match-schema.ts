import * as v from 'valibot';
import { TICK } from '../../core/game.ts';
import { About, type SavedMatch } from '../../core/saved-match.ts';
import { Count, Id, ReadAs, Time } from '../../core/schemas.ts';
import { GAMES } from '../../games/index.ts';

export const SavedMatchSchema = v.lazy(() =>
  v.variant(
    'game',
    Object.entries(GAMES).map(([game, { stored }]) =>
      v.object({
        game: v.literal(game),
        id: Id,
        about: About,
        file: v.optional(v.string()),
        readAs: v.optional(ReadAs),
        settings: v.optional(v.record(v.string(), v.unknown())),
        setup: stored.setup,
        at: v.optional(Time),
        log: v.array(
          v.union([
            v.object({ seat: v.optional(Count), at: Time, move: stored.move }),
            v.object({ seat: v.literal('clock'), at: Time, move: v.object({ type: v.literal(TICK.type) }) }),
          ]),
        ),
      }),
    ),
  ),
) as v.GenericSchema<unknown, SavedMatch>;
