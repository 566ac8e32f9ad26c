import type { Entry } from '../../engine/entry.ts';
import type { BoardRules } from '../../engine/hangman/types.ts';
import type { LetterOptions } from '../../engine/letters.ts';
import { keyboardFor } from '../../words/keyboard.ts';
import { listScripts } from '../../words/list-letters.ts';

/** They follow from the whole list, so that they say nothing of the word in play. */
export function boardRules(entries: readonly Entry[], letters: LetterOptions & { readonly lang: string }): BoardRules {
  return { ...letters, keyboard: keyboardFor(entries, letters), scripts: listScripts(entries) };
}
