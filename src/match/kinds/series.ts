import * as v from 'valibot';
import { climb } from '../../engine/climb/game.ts';
import { MAX_DIFFICULTY } from '../../engine/climb/scoring.ts';
import type { ClimbTypes } from '../../engine/climb/types.ts';
import type { SeriesMove, SeriesView } from '../../engine/hangman/series.ts';
import { quiz } from '../../engine/quiz/game.ts';
import type { QuizTypes } from '../../engine/quiz/types.ts';
import { Count, Entries, Limit, StoredEntry, Text, wholeNumber } from '../../store/schemas.ts';
import { boardRules, HangmanMoveSchema, hintMove } from './hangman.ts';
import type { Counsel, GameKind } from './kind.ts';

const moves = {
  moveSchema: v.variant('type', [HangmanMoveSchema, v.object({ type: v.literal('next') })]),
  complete: (move: SeriesMove, { word }: SeriesView<unknown>, counsel: Counsel) =>
    move.type === 'hint' && word.status === 'playing' ? hintMove(word, counsel) : undefined,
};

export const climbKind: GameKind<ClimbTypes> = {
  ...moves,
  game: climb,
  setupSchema: v.object({
    ...boardRules,
    ladder: v.pipe(v.array(v.object({ entry: StoredEntry, difficulty: wholeNumber(0, MAX_DIFFICULTY) })), v.nonEmpty()),
    rival: v.optional(v.object({ score: Count, solved: Count, clean: Count, mistakes: Count })),
  }),
};

export const quizKind: GameKind<QuizTypes> = {
  ...moves,
  game: quiz,
  setupSchema: v.object({
    ...boardRules,
    entries: Entries,
    limit: Limit,
    sheet: v.object({
      title: Text,
      name: v.optional(Text),
      report: v.optional(v.string()),
      isRetry: v.optional(v.boolean()),
    }),
  }),
};
