import type { Entry, Game } from '../../core/game.ts';
import { hangman } from '../hangman/rules/game.ts';
import { spellingOf } from '../hangman/rules/recall.ts';
import { type SeriesTypes, series } from '../hangman/rules/series.ts';
import type { BoardRules, HangmanSetup } from '../hangman/rules/types.ts';

/** A word as a lesson asks it. Each has its own letter rules, since a lesson may mix languages. */
export interface LessonWord {
  /** Names its progress. */
  readonly key: string;
  readonly entry: Entry;
  readonly board: BoardRules & Pick<HangmanSetup, 'isGentle'>;
  readonly isRecall: boolean;
}

export interface LessonSetup {
  readonly words: readonly LessonWord[];
  readonly limit: number;
  readonly request: LessonRequest;
  /** The list's name. Without one, the words are from everything that the player has met. */
  readonly title?: string | undefined;
}

export interface LessonRequest {
  /** How many new words. By default, a few if there is time for them. */
  readonly count?: number | undefined;
  readonly isReverse?: boolean | undefined;
  readonly isGentle?: boolean | undefined;
}

/** `hard` is a pass that letters or a wrong accent made less than sure. */
export type Grade = 'failed' | 'hard' | 'good';

export interface Try {
  readonly word: LessonWord;
  readonly grade: Grade;
}

interface LessonView extends Pick<LessonSetup, 'request' | 'title'> {
  /** How many different words are still to come, the one on the board too. */
  readonly left: number;
  /** Whether the word that has just ended will be asked again. */
  readonly comesAgain: boolean;
}

export type LessonTypes = SeriesTypes<LessonSetup, Try, LessonView>;

/** A win with this many misses is more letter frequency than memory. */
const FAILING_MISSES = 3;
const MOST_TRIES = 3;
const WORDS_BETWEEN_TRIES = 3;

export const lesson: Game<LessonTypes> = series({
  startWord(setup, tries) {
    const { entry, board } = queueAfter(setup, tries)[0] as LessonWord;
    return { ...hangman.start({ ...board, limit: setup.limit, entries: [entry] }), usedClue: entry.clue !== '' };
  },
  isRecall: (setup, tries) => queueAfter(setup, tries)[0]?.isRecall === true,
  outcome(ending, { setup, outcomes }) {
    const word = queueAfter(setup, outcomes)[0] as LessonWord;
    const hasFailed = ending.status === 'lost' || ending.hintsUsed > 0 || ending.mistakes >= FAILING_MISSES;
    return { word, grade: hasFailed ? 'failed' : word.isRecall && spellingOf(ending) === 'right' ? 'good' : 'hard' };
  },
  isOver: ({ setup, outcomes }) => queueAfter(setup, outcomes).length === 0,
  view({ setup, outcomes, place }) {
    const queue = queueAfter(setup, outcomes);
    const comesAgain = queue.some(({ key }) => key === outcomes[place]?.word.key);
    return { request: setup.request, title: setup.title, left: queue.length, comesAgain };
  },
});

/** The words still to ask. One that failed comes again as hangman, and one that passed hangman comes by recall. */
function queueAfter({ words }: LessonSetup, tries: readonly Try[]): LessonWord[] {
  const queue = [...words];
  const counts = new Map<string, number>();
  for (const { word, grade } of tries) {
    const count = (counts.get(word.key) ?? 0) + 1;
    counts.set(word.key, count);
    queue.shift();
    const isSettled = word.isRecall && grade !== 'failed';
    if (!isSettled && count < MOST_TRIES)
      queue.splice(WORDS_BETWEEN_TRIES, 0, { ...word, isRecall: grade !== 'failed' });
  }
  return queue;
}
