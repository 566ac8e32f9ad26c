import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES } from './limits.ts';
import { tidyText } from './tidy.ts';
import type { SkipReason } from './word-list.ts';

export type FileProblem =
  | { readonly type: 'missing' | 'folder' | 'no-permission' | 'too-large' | 'binary' | 'workbook' | 'empty' }
  /** `code` is the system's, such as EIO. */
  | { readonly type: 'unreadable'; readonly code: string }
  | { readonly type: 'broken-json' | 'broken-xml'; readonly line: number | null }
  /** A quote in the row that starts on `line` never closes. */
  | { readonly type: 'broken-csv'; readonly line: number }
  /** Sound JSON or XML that holds something else. */
  | { readonly type: 'not-a-list' }
  /** `line` and `reason` are those of the first skipped entry. */
  | { readonly type: 'nothing-playable'; readonly line: number; readonly reason: SkipReason };

export class WordFileError extends Error {
  override readonly name = 'WordFileError';
  readonly file: string;
  readonly problem: FileProblem;

  constructor(file: string, problem: FileProblem, options?: ErrorOptions) {
    super(describeProblem(file, problem), options);
    this.file = file;
    this.problem = problem;
  }
}

/** Thrown by the parsers, which do not know the file's name; it leaves the reader as a WordFileError. */
export class Refusal extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem.type);
    this.problem = problem;
  }
}

const SKIP_CAUSES: Record<SkipReason, string> = {
  'no-letter': 'has no letter',
  underscore: 'has an underscore',
  control: 'has a control character',
  'too-long': `is longer than ${MAX_ANSWER_LENGTH} characters`,
};

/** The file, the cause and the mend, in English. */
export function describeProblem(file: string, problem: FileProblem): string {
  const name = tidyText(file) || 'The word file';
  switch (problem.type) {
    case 'missing':
      return `${name} does not exist. Check the name and the folder.`;
    case 'folder':
      return `${name} is a folder. Name a word file inside it.`;
    case 'no-permission':
      return `${name} cannot be read: permission denied. Change its permissions, or use a copy.`;
    case 'unreadable':
      return `${name} cannot be read (${problem.code}). Check the path, or use a copy of the file.`;
    case 'too-large':
      return `${name} is too large: the limit is ${MAX_FILE_MEGABYTES} MB and ${MAX_ENTRIES / 1e6} million entries. Use a part of the list.`;
    case 'binary':
      return `${name} is not a text file. Save the list as plain text or CSV, in UTF-8.`;
    case 'workbook':
      return `${name} is a spreadsheet workbook. Save it as CSV and use that file.`;
    case 'empty':
      return `${name} has no words. Write one answer on each line.`;
    case 'broken-json':
      return `${name} is not valid JSON${atLine(problem.line)}. Check its commas, quotes and brackets.`;
    case 'broken-xml':
      return `${name} is not valid XML${atLine(problem.line)}. Check its tags, and write & as &amp; (custom entities are not read).`;
    case 'broken-csv':
      return `${name} has a quote that never closes${atLine(problem.line)}. Close it or remove it.`;
    case 'not-a-list':
      return `${name} does not hold a word list. Use plain text, CSV, KVTML or a JSON array such as ["cat", "dog"].`;
    case 'nothing-playable':
      return `${name} has nothing playable: line ${problem.line} ${SKIP_CAUSES[problem.reason]}. Write one word or phrase on each line.`;
  }
}

function atLine(line: number | null): string {
  return line === null ? '' : ` (line ${line})`;
}
