import type { ReadChoices } from '../../../src/lists/reader/choices.ts';
import { ListReader } from '../../../src/lists/reader/list-reader.ts';
import type { FileProblem } from '../../../src/lists/reader/problems.ts';
import { playableList, WordFileError } from '../../../src/lists/reader/word-file-error.ts';
import type { WordList } from '../../../src/lists/reader/word-list.ts';

export function read(content: string | Uint8Array, name = 'words.txt', choices?: ReadChoices): WordList {
  return playableList(
    new ListReader(typeof content === 'string' ? Buffer.from(content) : content, name).read(choices),
    name,
  );
}

/** Each entry as answer/clue/category, without the absent parts at the end. A doubt follows them as ?cause. */
export function brief({ entries, doubts }: WordList): string[] {
  return [
    ...entries.map(({ answer, clue, category }) => `${answer}/${clue}/${category}`.replace(/\/+$/, '')),
    ...doubts.map(({ cause }) => `?${cause}`),
  ];
}

export function problemOf(attempt: () => unknown): FileProblem | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof WordFileError) return error.problem;
    throw error;
  }
}
