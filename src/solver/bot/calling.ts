import { isLetter } from '../../core/letters/graphemes.ts';
import { type LetterOptions, lettersFor } from '../../core/letters/letters.ts';
import { keyOf, moveRefusal } from '../../games/wheel/rules/legal.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { letterShares } from '../frequency.ts';
import type { Chances } from './reading.ts';

/** Everything but letters that classic rules hide, the likeliest first. */
const MARKS = [...'.,\'!?-1203456789:;"()&/%$#+*=@_[]<>\\^`{|}~'];

/** The keys not yet called, in the order of habit: the language's letters, the list's others, then marks. */
export function freshKeys(view: WheelView, alphabet: readonly string[], options: LetterOptions): string[] {
  const usual = [...letterShares(lettersFor(options)).keys()];
  const shown = new Set(alphabet);
  // Letters that the keyboard does not show come last: a bonus pick may have nothing else left.
  const keys = [...usual.filter((key) => shown.has(key)), ...alphabet, ...MARKS, ...usual];
  const called = new Set(view.called);
  return [...new Set(keys.flatMap((text) => keyOf(view, text) ?? []))].filter((key) => !called.has(key));
}

/** The keys from the likeliest hit down. The dictionary may know letters that this list never uses. */
export function byChance(keys: readonly string[], chances: Chances, alphabet: readonly string[]): string[] {
  const shown = new Set(alphabet);
  const chance = (key: string): number => (shown.has(key) || !isLetter(key) ? (chances.get(key) ?? 0) : 0);
  return keys.toSorted((a, b) => chance(b) - chance(a));
}

export function canCall(view: WheelView, text: string): boolean {
  return moveRefusal(view, { type: 'call', text }) === undefined;
}
