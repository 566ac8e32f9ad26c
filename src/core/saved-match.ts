import * as v from 'valibot';
import type { GameName, Games } from '../games/index.ts';
import type { ReadChoices } from '../lists/reader/choices.ts';
import type { Action } from './game.ts';
import { PACKS } from './packs.ts';
import { Day, Id, StoredLevel, Text } from './schemas.ts';

/** What a player may know of a match beyond its view. */
export const About = v.object({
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
  readonly readAs?: ReadChoices | undefined;
  /** The settings that `resume` takes up again. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
  readonly setup: Games[Name]['setup'];
  readonly log: readonly LoggedAction<Games[Name]['move']>[];
  /** How far the match's time had run, if a clock was counting down. */
  readonly at?: number | undefined;
}
