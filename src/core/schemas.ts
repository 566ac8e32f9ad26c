import * as v from 'valibot';
import { MAX_LIMIT } from '../games/hangman/rules/types.ts';
import { MAX_SEATS, MIN_SEATS } from '../games/wheel/rules/rule-sets.ts';
import { FORMATS } from '../lists/reader/choices.ts';
import { isDay } from './days.ts';
import { LEVELS, MANNERS } from './game.ts';
import { isLanguageTag } from './letters/languages.ts';
import { ACCENT_MODES } from './letters/letters.ts';
import { PACKS } from './packs.ts';

// The parts that stored records share. A file can be edited, so text holds no control codes and numbers have bounds.

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

// biome-ignore lint/suspicious/noControlCharactersInRegex: it is there to refuse them
export const Text = v.pipe(v.string(), v.regex(/^[^\x00-\x1f\x7f-\x9f]*$/));
export const Id = v.pipe(v.string(), v.regex(/^[\w-]+$/));
export const Count = wholeNumber(0, 1e9);
export const Time = v.pipe(v.number(), v.finite());
export const Limit = wholeNumber(0, MAX_LIMIT);
export const Lang = v.pipe(v.string(), v.check(isLanguageTag));
export const Day = v.pipe(v.string(), v.check(isDay));
export const StoredLevel = v.picklist(LEVELS);

export const StoredEntry = v.object({
  answer: v.pipe(Text, v.nonEmpty()),
  clue: Text,
  category: Text,
  alternatives: v.optional(v.pipe(v.array(Text), v.readonly())),
});
export const Entries = v.pipe(v.array(StoredEntry), v.nonEmpty());

export const StoredSeat = v.object({
  name: Text,
  gender: v.optional(v.picklist(['f', 'm'])),
  bot: v.optional(StoredLevel),
  manner: v.optional(v.picklist(MANNERS)),
});
export const Seats = v.pipe(v.array(StoredSeat), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS));

export const letterOptions = {
  lang: v.optional(Lang),
  accents: v.optional(v.picklist(ACCENT_MODES)),
  edition: v.optional(v.literal(1)),
};

/** How a user's list was read. */
export const ReadAs = v.object({
  format: v.optional(v.picklist(FORMATS)),
  columns: v.optional(v.string()),
  encoding: v.optional(v.string()),
  header: v.optional(v.boolean()),
  separator: v.optional(v.string()),
  sections: v.optional(v.array(v.string())),
  lang: v.optional(v.string()),
});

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
