import { MAX_ANSWER_LENGTH } from '../../../words/reader/limits.ts';
import { describeProblem } from '../../../words/reader/word-file-error.ts';
import { count } from './grammar.ts';

export const files = {
  files: {
    problem: describeProblem,
    skipReasons: {
      'no-letter': 'no letter',
      underscore: 'has an underscore',
      control: 'has a control character',
      'too-long': `longer than ${MAX_ANSWER_LENGTH} characters`,
    },
    labels: {
      file: 'File',
      format: 'Format',
      encoding: 'Encoding',
      header: 'Header',
      entries: 'Entries',
      duplicates: 'Duplicates',
      clues: 'With a clue',
      categories: 'Categories',
      skipped: 'Skipped',
    },
    none: 'none',
    plainText: 'plain text',
    line: (n: number) => `line ${n}`,
    more: (n: number) => `and ${n} more`,
    answers: (n: number) => count(n, 'hangman answer', 'hangman answers'),
    phrases: (n: number) => count(n, 'wheel phrase', 'wheel phrases'),
  },
};
