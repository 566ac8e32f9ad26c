import type { HangmanView } from './rules/types.ts';

/** `unfinished` is for a word that something other than its player ended. */
export const RESULTS = ['won', 'lost', 'unfinished'] as const;

/** A typed phrase may hold commas and spaces. */
export const TYPED_SEPARATOR = ' | ';

/** How one pupil did at one word, as a class report has it. */
export interface WordResult {
  readonly name: string;
  readonly word: string;
  readonly result: (typeof RESULTS)[number];
  readonly mistakes: number;
  readonly help: string;
  /** The wrong words that they tried. */
  readonly typed: string;
}

export function wordResult(name: string, word: string, board: HangmanView): WordResult {
  const { status, mistakes, hintsUsed, usedClue, turns } = board;
  const hints = `${hintsUsed} ${hintsUsed === 1 ? 'hint' : 'hints'}`;
  const help = hintsUsed > 0 ? hints : usedClue ? 'clue' : 'none';
  const wrong = turns.filter(({ type, outcome }) => type === 'word' && outcome === 'miss');
  const typed = wrong.map(({ text }) => text).join(TYPED_SEPARATOR);
  return { name, word, result: status === 'playing' ? 'unfinished' : status, mistakes, help, typed };
}
