import * as v from 'valibot';
import type { Counsel, GameKind } from '../../core/game-module.ts';
import { Count, Entries, Limit, StoredEntry, Text, wholeNumber } from '../../core/schemas.ts';
import { boardRules, HangmanMoveSchema, hintMove } from '../hangman/index.ts';
import type { SeriesMove, SeriesView } from '../hangman/rules/series.ts';
import type { QuizTypes } from '../quiz/rules.ts';
import { quiz } from '../quiz/rules.ts';
import { climb } from './rules.ts';
import { MAX_DIFFICULTY } from './scoring.ts';
import type { ClimbTypes } from './types.ts';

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
