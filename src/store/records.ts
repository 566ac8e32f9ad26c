import * as v from 'valibot';
import { isLanguageTag } from '../engine/languages.ts';
import { ACCENT_MODES } from '../engine/letters.ts';
import { MAX_SEATS, MIN_SEATS } from '../engine/wheel/constants.ts';
import { WHEEL_RULES } from '../engine/wheel/types.ts';
import { LEVELS } from '../solver/levels.ts';

export const MAX_LIMIT = 99;
export const ARTS = ['gallows', 'snowman', 'flower'] as const;
export type Art = (typeof ARTS)[number];

// Stored text is shown on screen, and a file can be edited.
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is there to refuse them
export const Text = v.pipe(v.string(), v.regex(/^[^\x00-\x1f\x7f-\x9f]*$/));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Limit = v.pipe(Count, v.maxValue(MAX_LIMIT));
export const Lang = v.pipe(v.string(), v.check(isLanguageTag));
export const Level = v.picklist(LEVELS);
export const Rules = v.picklist(WHEEL_RULES);

const Id = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const Day = v.pipe(v.string(), v.isoDate());
const Entry = v.object({ answer: v.pipe(Text, v.nonEmpty()), clue: Text, category: Text });

const Seat = v.object({ name: Text, gender: v.optional(v.picklist(['f', 'm'])), bot: v.optional(Level) });
export type Seat = v.InferOutput<typeof Seat>;
export const Seats = v.pipe(v.array(Seat), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS));

const sharedSetup = {
  entries: v.pipe(v.array(Entry), v.nonEmpty()),
  lang: Lang,
  accents: v.optional(v.picklist(ACCENT_MODES)),
  /** The user's list that the game was dealt from. */
  file: v.optional(v.string()),
};

const SavedHangman = v.object({
  game: v.literal('hangman'),
  id: Id,
  setup: v.object({
    ...sharedSetup,
    limit: Limit,
    mode: v.picklist(['free', 'evil', 'daily', 'practice', 'challenge']),
    level: v.optional(Level),
    day: v.optional(Day),
    keyboard: v.array(v.array(Text)),
  }),
  /** The choices that are no part of the rules, which `resume` takes up again. */
  preferences: v.optional(v.object({ art: v.picklist(ARTS), instant: v.boolean(), category: v.optional(v.string()) })),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.picklist(['letter', 'word']), text: Text }),
      v.object({ type: v.picklist(['clue', 'hint']) }),
    ]),
  ),
});
export type SavedHangman = v.InferOutput<typeof SavedHangman>;

const SavedWheel = v.object({
  game: v.literal('wheel'),
  id: Id,
  setup: v.object({
    ...sharedSetup,
    rules: Rules,
    rounds: v.pipe(Count, v.minValue(1)),
    seats: Seats,
    wedges: v.pipe(v.array(v.union([Count, v.picklist(['bankrupt', 'lose-turn'])])), v.nonEmpty()),
    seed: v.string(),
    alphabet: v.array(Text),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.picklist(['spin', 'pass']) }),
      v.object({ type: v.picklist(['call', 'buy', 'solve']), text: Text }),
    ]),
  ),
});
export type SavedWheel = v.InferOutput<typeof SavedWheel>;

export const SavedGame = v.variant('game', [SavedHangman, SavedWheel]);
export type SavedGame = v.InferOutput<typeof SavedGame>;

const HangmanResult = v.object({
  game: v.literal('hangman'),
  entry: Entry,
  lang: Lang,
  won: v.boolean(),
  mistakes: Count,
  helped: v.boolean(),
  evil: v.boolean(),
  level: v.optional(Level),
  day: v.optional(Day),
});
export type HangmanResult = v.InferOutput<typeof HangmanResult>;

const WheelResult = v.object({
  game: v.literal('wheel'),
  players: v.array(v.object({ name: Text, bot: v.optional(Level), score: Count, won: v.boolean() })),
});
export type WheelResult = v.InferOutput<typeof WheelResult>;

/** What statistics need of a finished game, so that they need not replay thousands. */
export const Result = v.variant('game', [HangmanResult, WheelResult]);
export type Result = v.InferOutput<typeof Result>;
