import * as v from 'valibot';
import type { Counsel, GameKind } from '../../core/game-module.ts';
import { Count, Entries, Limit, letterOptions, Text } from '../../core/schemas.ts';
import { knowledgeOf } from '../../solver/adviser.ts';
import { hangman } from './rules/game.ts';
import type { HangmanMove, HangmanTypes, HangmanView } from './rules/types.ts';

export const HangmanMoveSchema = v.variant('type', [
  v.object({ type: v.picklist(['letter', 'word']), text: Text }),
  v.object({ type: v.literal('clue') }),
  v.object({
    type: v.literal('hint'),
    hint: v.optional(v.object({ letter: Text, candidates: Count, holding: Count, isDodged: v.optional(v.boolean()) })),
  }),
]);

export const boardRules = { ...letterOptions, keyboard: v.array(v.array(Text)), scripts: v.optional(v.array(Text)) };

export const hangmanKind: GameKind<HangmanTypes> = {
  game: hangman,
  setupSchema: v.object({
    ...boardRules,
    entries: Entries,
    limit: Limit,
    isEvil: v.optional(v.boolean()),
    isGentle: v.optional(v.boolean()),
  }),
  moveSchema: HangmanMoveSchema,
  complete: (move, view, counsel) => (move.type === 'hint' ? hintMove(view, counsel) : undefined),
  // An evil host's last word fits every guess, so it alone replays the game.
  archived: ({ setup, entries }) => ({ ...setup, entries: entries.slice(0, 1) }),
};

export async function hintMove(view: HangmanView, counsel: Counsel): Promise<HangmanMove | 'no-hint'> {
  const hint = view.hint ?? (await counsel.adviser.hint(knowledgeOf(view, counsel.answers()), view));
  return hint ? { type: 'hint', hint } : 'no-hint';
}
