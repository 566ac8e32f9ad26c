import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_MARKUP_MEGABYTES, MAX_NESTING } from './limits.ts';
import type { Format } from './overrides.ts';
import { tidyText } from './tidy.ts';
import type { SkipReason } from './word-list.ts';

export type FileProblem =
  | { readonly type: 'missing' | 'folder' | 'no-permission' | 'binary' | 'empty' | 'no-letters' }
  | { readonly type: 'too-large' | 'markup-too-large' | 'too-deep' | 'unknown-encoding' }
  | { readonly type: 'broken-archive' | 'no-workbook' | 'other-archive' | 'old-office' | 'anki-package' | 'web-page' }
  | { readonly type: 'other-format'; readonly name: string }
  /** The file is not in the format that `--format` names. */
  | { readonly type: 'wrong-format'; readonly format: Format }
  | { readonly type: 'no-text' | 'no-answers' | 'unmarked-quiz' }
  /** `--columns` names a column that a table of `count` columns lacks. */
  | { readonly type: 'no-such-column'; readonly column: string; readonly count: number }
  /** `code` is the system's, such as EIO. */
  | { readonly type: 'unreadable'; readonly code: string }
  | { readonly type: 'broken-json' | 'broken-yaml' | 'broken-xml'; readonly line: number }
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
export class FileRefusal extends Error {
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

/** The file, the cause and the fix, in English. */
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
      return `${name} is too large: the limit is ${MAX_FILE_MEGABYTES} MB, unpacked, and ${MAX_ENTRIES / 1e6} million entries. Use a part of the list.`;
    case 'binary':
      return `${name} is not a text file. Save the list as plain text or CSV, in UTF-8.`;
    case 'markup-too-large':
      return `${name} is too large: the limit for YAML and Markdown is ${MAX_MARKUP_MEGABYTES} MB. Try --format typed, or save the list as CSV.`;
    case 'too-deep':
      return `${name} is nested more than ${MAX_NESTING} levels deep. Save the words as a flat list.`;
    case 'unknown-encoding':
      return `${name} is not UTF-8, and its text fits no alphabet in any old encoding. Name its encoding with --encoding, or save it as UTF-8.`;
    case 'broken-archive':
      return `${name} is damaged, cut short or locked with a password, and cannot be unpacked. Save or download it again.`;
    case 'no-workbook':
      return `${name} is an archive that holds no workbook, document or single list. Save it again, or unpack it and name the list.`;
    case 'other-archive':
      return `${name} is packed in a way that is not read. Unpack it and name the list inside.`;
    case 'old-office':
      return `${name} is in an old Office format, or has a password. Save it as xlsx, docx or CSV, without a password.`;
    case 'anki-package':
      return `${name} is an Anki package. In Anki, export the deck as "Notes in Plain Text".`;
    case 'web-page':
      return `${name} is a web page, not a list. Download the raw file, or copy the words into a text file.`;
    case 'other-format':
      return `${name} is in ${problem.name} format, which is not read. Save the list as plain text, CSV, xlsx or docx.`;
    case 'wrong-format':
      return `${name} is not in ${problem.format} format. Leave --format out.`;
    case 'no-letters':
      return `${name} has nothing playable: no line has a letter. Write one word or phrase on each line.`;
    case 'no-text':
      return `${name} has no words in its lists or keys. A list looks like ["cat", "dog"].`;
    case 'no-answers':
      return `${name} has no words in a column that could be the answers. Name that column with --columns, as in answer=2.`;
    case 'unmarked-quiz':
      return `${name} is a quiz, but no column marks the right option. Add a "Correct" column, or name the answers with --columns.`;
    case 'no-such-column':
      return `${name} has no column "${problem.column}". Give --columns a name from its header, or a number up to ${problem.count}.`;
    case 'broken-yaml':
      return `${name} is not valid YAML${atLine(problem.line)}. Check its indentation, and put quotes around text that has a colon.`;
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

function atLine(line: number): string {
  return ` (line ${line})`;
}
