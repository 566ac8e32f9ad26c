import type { HangmanView, Turn } from '../engine/hangman/types.ts';
import { advise, fitsOf } from './advice.ts';
import { wordsNamedBy } from './guessed-text.ts';
import type { Lexicon } from './lexicon.ts';
import { type Position, positionOf } from './position.ts';

/** One guess, judged by what could be known before it. */
export interface ReviewRow {
  readonly turn: Turn;
  readonly candidates: number;
  /** The chance that this guess would hit, from 0 to 1. */
  readonly chance: number;
  /** The solver's letter, or null if it knew none that was untried. */
  readonly best: string | null;
  readonly bestChance: number;
}

/** `views` are the game before its first guess and after each one. */
export function review(lexicon: Lexicon, views: readonly HangmanView[]): ReviewRow[] {
  return views.flatMap((before, i) => {
    const turn = views[i + 1]?.turns[before.turns.length];
    if (!turn) return [];
    const position = positionOf(before);
    const { letter: best, candidates, alternatives } = advise(lexicon, position);
    const letterChance = (key: string | null): number => alternatives.find(({ letter }) => letter === key)?.chance ?? 0;
    const chance = turn.type === 'letter' ? letterChance(turn.text) : wordChance(lexicon, position, turn.text);
    return { turn, candidates, chance: turn.outcome === 'repeat' ? 0 : chance, best, bestChance: letterChance(best) };
  });
}

function wordChance(lexicon: Lexicon, position: Position, guess: string): number {
  return fitsOf(lexicon, position)
    .map((fit) => wordsNamedBy(guess, position.tiles, fit, lexicon.letters).length / Math.max(fit.words.length, 1))
    .reduce((all, chance) => all * chance, 1);
}
