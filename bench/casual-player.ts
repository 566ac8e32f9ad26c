import { letterShares } from '../src/core/letters/letters.ts';
import type { Random } from '../src/core/random.ts';
import type { HangmanView } from '../src/games/hangman/rules/types.ts';
import { advise } from '../src/solver/advice.ts';
import type { Lexicon } from '../src/solver/lexicon.ts';
import { positionOf } from '../src/solver/position.ts';

/** The player thinks of words only once this share of the tiles is turned. */
const SHOWN_TO_RECOGNISE = 0.5;

/**
 * A stand-in for a person, unlike the measure in two ways: it draws letters at random, the common ones more often,
 * and it reads a half-filled board as the hints do.
 */
export function casualGuess(lexicon: Lexicon, view: HangmanView, random: Random): string {
  const { tiles, turns, missing } = view;
  if (missing <= tiles.length * (1 - SHOWN_TO_RECOGNISE)) return advise(lexicon, positionOf(view)).letter ?? '';
  const urges = [...letterShares(lexicon.letters)]
    .filter(([letter]) => !turns.some(({ text }) => text === letter))
    .map(([letter, share]) => ({ letter, urge: share * (1 + random(100)) }));
  return urges.reduce((best, next) => (next.urge > best.urge ? next : best)).letter;
}
