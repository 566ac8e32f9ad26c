import { files } from '../../text/catalogues/en/lists.ts';
import type { FileProblem } from './problems.ts';
import { hasLetter, tidyText } from './tidy.ts';
import type { WordList } from './word-list.ts';

/** Its message names the file, the cause and the fix, in English. */
export class WordFileError extends Error {
  override readonly name = 'WordFileError';
  readonly file: string;
  readonly problem: FileProblem;

  constructor(file: string, problem: FileProblem, options?: ErrorOptions) {
    super(files.problem(tidyText(file) || 'The word file', problem), options);
    this.file = file;
    this.problem = problem;
  }
}

/** Thrown by the parsers, which do not know the file's name; it leaves the reader as a WordFileError. */
export class FileRefusal extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem.type);
    this.problem = problem;
  }
}

/** Throws a WordFileError if a list has nothing to play, and no doubt that could be the reason. */
export function playableList(list: WordList, file: string): WordList {
  const { entries, skipped, doubts, layout } = list;
  if (entries.length > 0 || doubts.length > 0) return list;
  const telling = skipped.find(({ reason }) => reason !== 'no-letter');
  if (!telling && skipped[0] && layout.columns.some(({ example }) => hasLetter(example)))
    throw new WordFileError(file, { type: 'no-answers' });
  const first = telling ?? skipped[0];
  throw new WordFileError(file, first ? { type: 'nothing-playable', ...first } : { type: 'empty' });
}

/** Throws a WordFileError unless a list can be played without a question. */
export function sureList(list: WordList, file: string): WordList {
  if (list.doubts.length > 0) throw new WordFileError(file, { type: 'doubt', doubts: list.doubts });
  return playableList(list, file);
}
