import { parseWordBytes } from '../../../src/lists/reader/read-file.ts';
import { type FileProblem, WordFileError } from '../../../src/lists/reader/word-file-error.ts';
import type { ReadOptions, WordList } from '../../../src/lists/reader/word-list.ts';

export function read(content: string | Uint8Array, name = 'words.txt', options?: ReadOptions): WordList {
  return parseWordBytes(typeof content === 'string' ? Buffer.from(content) : content, name, options);
}

/** Each entry as answer/clue/category, without the absent parts at the end. */
export function brief({ entries }: WordList): string[] {
  return entries.map(({ answer, clue, category }) => `${answer}/${clue}/${category}`.replace(/\/+$/, ''));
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
