import type { Entry } from '../engine/entry.ts';
import type { HangmanResult } from '../store/records.ts';
import { answerKey } from '../words/dealer.ts';

/**
 * The words whose latest game was lost or helped: those of a user's list if one is given, else those of the
 * language. Evil games do not count, as their word was never there to be found.
 */
export function wordsToPractise(results: readonly HangmanResult[], lang: string, list?: readonly Entry[]): Entry[] {
  const pending = new Map<string, Entry>();
  for (const { entry, won, helped, evil, lang: playedIn } of results) {
    if (evil || (!list && playedIn !== lang)) continue;
    if (won && !helped) pending.delete(answerKey(entry));
    else pending.set(answerKey(entry), entry);
  }
  return list ? list.filter((entry) => pending.has(answerKey(entry))) : [...pending.values()];
}
