// A word that is asked by recall is a hangman word with one life, which takes only the whole word.

import type { Entry } from '../../../core/game.ts';
import { type LetterOptions, type Letters, letterOptionsOf, lettersFor } from '../../../core/letters/letters.ts';
import { graphemes } from '../../../core/letters/tiles.ts';
import { entryOf, view } from './board.ts';
import { readGuess } from './typed-guess.ts';
import type { HangmanState, HangmanView } from './types.ts';

/** With `accents` or `marks` the word counts, but its accents, or its spaces and hyphens, are not as listed. */
export type Spelling = 'right' | 'accents' | 'marks' | 'wrong';

/** One place where a typed word stands over the right one. Where one of them has no letter, it is empty. */
interface ComparedLetter {
  readonly typed: string;
  readonly right: string;
  readonly isSame: boolean;
}

export interface RecallState {
  /** What was typed after a wrong try, with the right word in sight. */
  readonly copy?: string | undefined;
}

export interface RecallView {
  readonly stage: 'asked' | 'again' | 'done';
  /** It is here from the start, since a word with no clue must be shown or said. */
  readonly answer: string;
  /** The latest try. */
  readonly attempt?: { readonly typed: string; readonly spelling: Spelling; readonly letters: ComparedLetter[] };
}

export function judgeSpelling(typed: string, { answer, alternatives = [] }: Entry, rules: LetterOptions): Spelling {
  const accepted = [answer, ...alternatives].filter((right) => lettersFor(rules).spells(typed, right));
  const exact = accepted.filter((right) => lettersFor({ ...rules, accents: 'strict' }).spells(typed, right));
  const parts = (text: string): number | undefined => text.match(/[\p{L}\p{M}\p{N}]+/gu)?.length;
  if (accepted.length === 0) return 'wrong';
  if (exact.length === 0) return 'accents';
  return exact.some((right) => parts(right) === parts(typed)) ? 'right' : 'marks';
}

/** How a finished word was spelled. One that was found letter by letter is right. */
export function spellingOf(ending: HangmanView): Spelling {
  const turn = ending.turns.at(-1);
  if (ending.status !== 'won') return 'wrong';
  return turn?.type === 'word' ? judgeSpelling(turn.text, entryOf(ending), letterOptionsOf(ending)) : 'right';
}

/** Two words side by side with the fewest differences, so that a missing letter puts no other out of place. */
export function compareLetters(typed: string, right: string, { upper }: Letters): ComparedLetter[] {
  const [given, wanted] = [graphemes(typed), graphemes(right)];
  const isSame = (i: number, j: number): boolean => upper(given[i] ?? '') === upper(wanted[j] ?? '');
  // The differences between what is left of each word from these places on.
  const costs = Array.from({ length: given.length + 1 }, (): number[] => []);
  const cost = (i: number, j: number): number => costs[i]?.[j] ?? Infinity;
  const paired = (i: number, j: number): number => cost(i + 1, j + 1) + Number(!isSame(i, j));
  for (const [i, row] of [...costs.entries()].reverse()) {
    for (let j = wanted.length; j >= 0; j--) {
      const isEnd = i === given.length && j === wanted.length;
      row[j] = isEnd ? 0 : Math.min(paired(i, j), cost(i + 1, j) + 1, cost(i, j + 1) + 1);
    }
  }
  const letters: ComparedLetter[] = [];
  for (let [i, j] = [0, 0]; i < given.length || j < wanted.length; ) {
    const isPair = cost(i, j) === paired(i, j);
    const isExtra = !isPair && cost(i, j) === cost(i + 1, j) + 1;
    letters.push({
      isSame: isPair && isSame(i, j),
      typed: isPair || isExtra ? (given[i++] as string) : '',
      right: isExtra ? '' : (wanted[j++] as string),
    });
  }
  return letters;
}

export function recallStage(word: HangmanState, { copy }: RecallState): RecallView['stage'] {
  const { status } = view(word);
  if (status === 'playing') return 'asked';
  return status === 'lost' && copy === undefined ? 'again' : 'done';
}

export function recallView(word: HangmanState, recall: RecallState): RecallView {
  const entry = word.entries[0] as Entry;
  const shown = { stage: recallStage(word, recall), answer: entry.answer };
  const typed = recall.copy ?? word.turns[0]?.text;
  if (typed === undefined) return shown;
  const rules = letterOptionsOf(word.setup);
  const differences = (letters: ComparedLetter[]): number => letters.filter(({ isSame }) => !isSame).length;
  // A try is set beside the alternative that it was meant to be.
  const [letters = []] = [entry.answer, ...((typed && entry.alternatives) || [])]
    .map((right) => compareLetters(typed, right, lettersFor(rules)))
    .sort((a, b) => differences(a) - differences(b));
  return { ...shown, attempt: { typed, spelling: judgeSpelling(typed, entry, rules), letters } };
}

/** Why a typed line is no try at all, and costs nothing. */
export function recallSlip(typed: string, word: HangmanView): 'no-letter' | 'accent' | 'other-script' | undefined {
  const { slip } = readGuess(typed, { ...word, turns: [] });
  return slip === 'empty' || slip === 'repeat' ? 'no-letter' : slip;
}
