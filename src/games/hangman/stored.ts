import * as v from 'valibot';
import {
  type About,
  Count,
  Day,
  Lang,
  letterOptions,
  StoredEntry,
  StoredLevel,
  Text,
  wholeNumber,
} from '../../core/schemas.ts';
import type { Result } from '../index.ts';
import { resultsOf } from '../module.ts';
import { entryOf, helpsTaken } from './rules/board.ts';
import { type HangmanView, MAX_LIMIT } from './rules/types.ts';

const StoredHint = v.object({
  letter: Text,
  candidates: v.optional(Count),
  holding: v.optional(Count),
  isDodged: v.optional(v.boolean()),
  isReminder: v.optional(v.boolean()),
});

export const HangmanMoveSchema = v.variant('type', [
  v.object({ type: v.picklist(['letter', 'word']), text: Text }),
  v.object({ type: v.literal('clue') }),
  v.object({ type: v.literal('hint'), hint: v.optional(StoredHint) }),
]);

export const storedBoardRules = {
  ...letterOptions,
  keyboard: v.array(v.array(Text)),
  scripts: v.optional(v.array(Text)),
};

export const SeriesMoveSchema = v.variant('type', [HangmanMoveSchema, v.object({ type: v.literal('next') })]);

export const HangmanResult = v.object({
  game: v.literal('hangman'),
  entry: StoredEntry,
  lang: Lang,
  won: v.boolean(),
  mistakes: wholeNumber(0, MAX_LIMIT + 1),
  helped: v.boolean(),
  /** For a day's word, the clue and the hints that were taken. Earlier versions did not count them. */
  helps: v.optional(Count),
  evil: v.boolean(),
  level: v.optional(StoredLevel),
  day: v.optional(Day),
});
export type HangmanResult = v.InferOutput<typeof HangmanResult>;

/** A game that counts for nothing, such as a day's word played before its date. */
export const Uncounted = v.object({ game: v.literal('uncounted') });

export function hangmanResult(view: HangmanView, { level, day }: About): HangmanResult {
  const { lang = 'en', status, mistakes, hintsUsed, isEvil: evil } = view;
  const outcome = { won: status === 'won', mistakes, helped: hintsUsed > 0 };
  const helps = day && { helps: helpsTaken(view) };
  return { game: 'hangman', entry: entryOf(view), lang, ...outcome, evil, level, day, ...helps };
}

/** Every word that was played, alone or in a series. An evil host's is left out, as it was never there to be found. */
export function wordsPlayed(results: readonly Result[]): HangmanResult[] {
  const played = results.flatMap((result): readonly Result[] => ('words' in result ? result.words : [result]));
  return resultsOf('hangman', played).filter(({ evil }) => !evil);
}
