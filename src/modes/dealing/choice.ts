import type { Entry } from '../../engine/entry.ts';
import type { LetterOptions } from '../../engine/letters.ts';
import type { About } from '../../match/saved-match.ts';
import { levelTest } from '../../solver/levels.ts';
import { narrowed } from './deck.ts';

export interface Choice {
  /** The list, or its chosen category. */
  readonly entries: readonly Entry[];
  suitsLevel(entry: Entry): boolean;
}

/** The part of a list that a game with this category and level is dealt from. */
export function choiceOf(
  list: readonly Entry[],
  { category, level }: Pick<About, 'category' | 'level'>,
  letters: LetterOptions,
): Choice {
  const entries = narrowed(list, category);
  if (!level) return { entries, suitsLevel: () => true };
  const answers = entries.map((entry) => entry.answer);
  const isAtLevel = levelTest(answers, level, letters);
  return { entries, suitsLevel: (entry) => isAtLevel(entry.answer) };
}
