import * as v from 'valibot';
import { Count, Day, Lang, StoredEntry, StoredLevel, Text, wholeNumber } from '../../core/schemas.ts';
import { MAX_LIMIT } from '../../games/hangman/rules/types.ts';

const HangmanResult = v.object({
  game: v.literal('hangman'),
  entry: StoredEntry,
  lang: Lang,
  won: v.boolean(),
  mistakes: wholeNumber(0, MAX_LIMIT + 1),
  helped: v.boolean(),
  evil: v.boolean(),
  level: v.optional(StoredLevel),
  day: v.optional(Day),
});
export type HangmanResult = v.InferOutput<typeof HangmanResult>;

const WheelResult = v.object({
  game: v.literal('wheel'),
  players: v.array(v.object({ name: Text, bot: v.optional(StoredLevel), score: Count, won: v.boolean() })),
});
export type WheelResult = v.InferOutput<typeof WheelResult>;

const ClimbResult = v.object({ game: v.literal('climb'), score: Count, solved: Count });
export type ClimbResult = v.InferOutput<typeof ClimbResult>;

const QuizResult = v.object({ game: v.literal('quiz'), words: v.array(HangmanResult) });
export type QuizResult = v.InferOutput<typeof QuizResult>;

const RaceResult = v.object({
  game: v.literal('race'),
  players: v.array(v.object({ name: Text, score: Count, won: v.boolean() })),
});

/** A game that counts for nothing, such as a day's word played before its date. */
const Uncounted = v.object({ game: v.literal('uncounted') });

/** What statistics need of a finished game, so that they need not replay thousands. */
export const Result = v.variant('game', [HangmanResult, WheelResult, RaceResult, ClimbResult, QuizResult, Uncounted]);
export type Result = v.InferOutput<typeof Result>;

export function resultsOf<Name extends Result['game']>(
  game: Name,
  results: readonly Result[],
): Extract<Result, { game: Name }>[] {
  return results.filter((result): result is Extract<Result, { game: Name }> => result.game === game);
}

/** The words of hangman games and quizzes. An evil host's is left out, as it was never there to be found. */
export function wordsPlayed(results: readonly Result[]): HangmanResult[] {
  const played = results.flatMap((result): readonly Result[] => (result.game === 'quiz' ? result.words : [result]));
  return resultsOf('hangman', played).filter(({ evil }) => !evil);
}
