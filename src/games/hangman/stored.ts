import * as v from 'valibot';
import { Count, letterOptions, Text } from '../../core/schemas.ts';

export const HangmanMoveSchema = v.variant('type', [
  v.object({ type: v.picklist(['letter', 'word']), text: Text }),
  v.object({ type: v.literal('clue') }),
  v.object({
    type: v.literal('hint'),
    hint: v.optional(
      v.object({
        letter: Text,
        candidates: v.optional(Count),
        holding: v.optional(Count),
        isDodged: v.optional(v.boolean()),
        isReminder: v.optional(v.boolean()),
      }),
    ),
  }),
]);

export const storedBoardRules = {
  ...letterOptions,
  keyboard: v.array(v.array(Text)),
  scripts: v.optional(v.array(Text)),
};

export const SeriesMoveSchema = v.variant('type', [HangmanMoveSchema, v.object({ type: v.literal('next') })]);
