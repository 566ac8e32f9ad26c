import * as v from 'valibot';
import { type GameName, type Games, KINDS } from '../games/index.ts';
import type { ReadOptions } from '../lists/reader/word-list.ts';
import { PACKS } from '../lists/word-source.ts';
import { type Action, TICK } from './game.ts';
import { Count, Day, Id, ReadAs, StoredLevel, Text, Time } from './schemas.ts';

/** What a player may know of a match beyond its view. */
const About = v.object({
  mode: Id,
  level: v.optional(StoredLevel),
  /** The category that was asked for. */
  category: v.optional(Text),
  day: v.optional(Day),
  /** A day's word that was opened before its date. */
  isEarly: v.optional(v.boolean()),
  /** The built-in pack that hints may draw on. A game from the user's own list has none. */
  pack: v.optional(v.picklist(PACKS)),
  secondPack: v.optional(v.picklist(PACKS)),
});
export type About = v.InferOutput<typeof About>;

/** With no seat, the action is that of the seat whose turn it was. */
export type LoggedAction<Move> = Action<Move> | { readonly seat?: undefined; readonly at: number; readonly move: Move };

export interface SavedMatch<Name extends GameName = GameName> {
  readonly game: Name;
  readonly id: string;
  readonly about: About;
  /** The user's list that it was dealt from. */
  readonly file?: string | undefined;
  readonly readAs?: ReadOptions | undefined;
  /** The settings that `resume` takes up again. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
  readonly setup: Games[Name]['setup'];
  readonly log: readonly LoggedAction<Games[Name]['move']>[];
  /** How far the match's time had run, if a clock was counting down. */
  readonly at?: number | undefined;
}

export const SavedMatchSchema = v.lazy(() =>
  v.variant(
    'game',
    Object.entries(KINDS).map(([game, { setupSchema, moveSchema }]) =>
      v.object({
        game: v.literal(game),
        id: Id,
        about: About,
        file: v.optional(v.string()),
        readAs: v.optional(ReadAs),
        settings: v.optional(v.record(v.string(), v.unknown())),
        setup: setupSchema,
        at: v.optional(Time),
        log: v.array(
          v.union([
            v.object({ seat: v.optional(Count), at: Time, move: moveSchema }),
            v.object({ seat: v.literal('clock'), at: Time, move: v.object({ type: v.literal(TICK.type) }) }),
          ]),
        ),
      }),
    ),
  ),
) as v.GenericSchema<unknown, SavedMatch>;
