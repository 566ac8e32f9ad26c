import type { Entry } from '../../../core/entry.ts';
import { lettersFor } from '../../../core/letters/letters.ts';
import type { HangmanState, Hint } from './types.ts';

/**
 * The word's hidden letters, the most useful first: the one that turns most tiles, and of equals the one that a player
 * is least likely to try. `likeliest` is the solver's order for the board.
 */
export function usefulLetters({ setup, entries, tiles }: HangmanState, likeliest: readonly string[]): Hint[] {
  const letters = lettersFor(setup);
  const hidden = letters.tiles((entries[0] as Entry).answer).filter((_, place) => tiles[place] === null);
  const turned = (key: string): number => hidden.filter((tile) => letters.keys(tile).includes(key)).length;
  const rarity = (key: string): number => (likeliest.includes(key) ? likeliest.indexOf(key) : likeliest.length);
  return [...new Set(hidden.flatMap(letters.keys))]
    .sort((a, b) => turned(b) - turned(a) || rarity(b) - rarity(a))
    .map((letter) => ({ letter }));
}

/** The best of some hints that has not been given, or else a reminder of the best. */
export function nextHint({ hinted }: HangmanState, hints: readonly Hint[]): Hint | undefined {
  return hints.find(({ letter }) => !hinted.includes(letter)) ?? (hints[0] && { ...hints[0], isReminder: true });
}
