import type { HangmanView, Turn } from '../games/hangman/rules/types.ts';
import { advise, fitsOf, shareOf, wordsNamedBy } from './advice.ts';
import { type Lexicon, wordsIn } from './lexicon.ts';
import { type Position, positionOf } from './position.ts';

/** Up to this many words are worth naming. */
const FEW_WORDS = 8;

/** One guess, judged by what could be known before it. */
export interface ReviewRow {
  readonly turn: Turn;
  readonly candidates: number;
  /** The chance that this guess would hit, from 0 to 1. */
  readonly chance: number;
  /** How good a choice it was, from 0 to 1, whatever came of it. */
  readonly merit: number;
  /** The solver's letter, or null if it knew none that was untried. */
  readonly best: string | null;
  readonly bestChance: number;
  /** How many words fitted after it, and which, if they were few. A guess that wins leaves one, unnamed. */
  readonly left: number;
  readonly wordsLeft: readonly string[];
}

/** What a solver makes of one board. */
export interface PositionReading extends Pick<ReviewRow, 'candidates' | 'best' | 'bestChance'> {
  /** The words that fit, unless several places on the board are open. */
  readonly words: readonly string[];
  judge(turn: Turn): Pick<ReviewRow, 'chance' | 'merit'>;
}

/** `views` are the game before its first guess and after each one. */
export function reviewBy(
  views: readonly HangmanView[],
  read: (view: HangmanView, place: number) => PositionReading,
): ReviewRow[] {
  const readings = views.map((view, place) => (view.status === 'won' ? undefined : read(view, place)));
  return views.flatMap((before, i) => {
    const turn = views[i + 1]?.turns[before.turns.length];
    if (!turn) return [];
    const { candidates, best, bestChance, judge } = readings[i] as PositionReading;
    const { candidates: left = 1, words = [] } = readings[i + 1] ?? {};
    const judged = turn.outcome === 'repeat' ? { chance: 0, merit: 0 } : judge(turn);
    return { turn, candidates, ...judged, best, bestChance, left, wordsLeft: left <= FEW_WORDS ? words : [] };
  });
}

/** The review of a game against an honest host. `inCategory` are the answers of the board's category. */
export function review(
  lexicon: Lexicon,
  views: readonly HangmanView[],
  inCategory: readonly string[] = [],
): ReviewRow[] {
  const favoured = wordsIn(inCategory, lexicon.letters);
  return reviewBy(views, (view) => {
    const position = { ...positionOf(view), favoured };
    const { letter: best, candidates, alternatives, slots } = advise(lexicon, position);
    const letterChance = (key: string | null): number => alternatives.find(({ letter }) => letter === key)?.chance ?? 0;
    const bestChance = letterChance(best);
    const judge: PositionReading['judge'] = ({ type, text, outcome }) => {
      const chance = type === 'letter' ? letterChance(text) : wordChance(lexicon, position, text);
      // Whoever names the word has seen more than the solver can, perhaps in the clue.
      const isFaultless = (type === 'word' && outcome === 'hit') || chance >= bestChance;
      return { chance, merit: isFaultless ? 1 : chance / bestChance };
    };
    return { candidates, words: slots.length === 1 ? (slots[0]?.words ?? []) : [], best, bestChance, judge };
  });
}

function wordChance(lexicon: Lexicon, position: Position, guess: string): number {
  return fitsOf(lexicon, position)
    .map((fit) => {
      const named = wordsNamedBy(guess, position.tiles, fit, lexicon.letters);
      return shareOf(fit, named.length, named.filter((word) => fit.favoured?.includes(word)).length);
    })
    .reduce((all, chance) => all * chance, 1);
}
