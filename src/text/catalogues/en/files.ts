import {
  MAX_ANSWER_LENGTH,
  MAX_CELLS,
  MAX_FILE_MEGABYTES,
  MAX_LINES,
  MAX_MARKUP_MEGABYTES,
} from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type FileProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Doubt } from '../../../lists/reader/word-list.ts';
import { count } from './grammar.ts';

const atLine = (line: number): string => ` (line ${line})`;

const skipReasons = {
  'no-letter': 'has no letter',
  underscore: 'has an underscore',
  control: 'has a control character',
  'too-long': `is longer than ${MAX_ANSWER_LENGTH} characters`,
};

const problemText: ProblemText = {
  problems: {
    missing: 'does not exist. Check the name and the folder.',
    folder: 'is a folder. Name a word file inside it.',
    'no-permission': 'cannot be read: permission denied. Change its permissions, or use a copy.',
    unreadable: ({ code }) => `cannot be read (${code}). Check the path, or use a copy of the file.`,
    'too-large': `is too large: the limits are ${MAX_FILE_MEGABYTES} MB unpacked, ${MAX_LINES / 1e6} million lines and ${MAX_CELLS / 1e6} million cells. Use a part of the list.`,
    binary: 'is not a text file. Save the list as plain text or CSV, in UTF-8.',
    'markup-too-large': `is too large: the limit for YAML and Markdown is ${MAX_MARKUP_MEGABYTES} MB. Try --format typed, or save the list as CSV.`,
    'broken-archive':
      'is damaged, cut short or locked with a password, and cannot be unpacked. Save or download it again.',
    'no-workbook':
      'is an archive that holds no workbook, document or single list. Save it again, or unpack it and name the list.',
    'other-archive': 'is packed in a way that is not read. Unpack it and name the list inside.',
    'old-office': 'is in an old Office format, or has a password. Save it as xlsx, docx or CSV, without a password.',
    'anki-package': 'is an Anki package. In Anki, export the deck as "Notes in Plain Text".',
    'web-page': 'is a web page, not a list. Download the raw file, or copy the words into a text file.',
    'other-format': ({ name }) =>
      `is in ${name} format, which is not read. Save the list as plain text, CSV, xlsx or docx.`,
    'wrong-format': ({ format }) => `is not in ${format} format. Leave --format out.`,
    'no-letters': 'has nothing playable: no line has a letter. Write one word or phrase on each line.',
    'no-answers':
      'has no words in a column that could be the answers. Name that column with --columns, as in answer=2.',
    'no-such-column': ({ column, count }) =>
      `has no column "${column}". Give --columns a name from its header, or a number up to ${count}.`,
    'broken-yaml': ({ line }) =>
      `is not valid YAML${atLine(line)}. Check its indentation, and put quotes around text that has a colon.`,
    empty: 'has no words. Write one answer on each line.',
    'broken-json': ({ line }) => `is not valid JSON${atLine(line)}. Check its commas, quotes and brackets.`,
    'broken-xml': ({ line }) =>
      `is not valid XML${atLine(line)}. Check its tags, and write & as &amp; (custom entities are not read).`,
    'broken-csv': ({ line }) => `has a quote that never closes${atLine(line)}. Close it or remove it.`,
    'not-a-list': 'does not hold a word list. Use plain text, CSV, KVTML or a JSON array such as ["cat", "dog"].',
    'nothing-playable': ({ line, reason }) =>
      `has nothing playable: line ${line} ${skipReasons[reason]}. Write one word or phrase on each line.`,
  },
  unsure: 'can be read in more than one way.',
  doubtCauses: {
    encoding: 'the file is not UTF-8, and these letters may be wrong',
    header: 'this may be a header or a title',
    separator: 'it is not clear where the line splits',
    columns: 'it is not clear what each column is',
    mixed: 'this is written differently from the other lines',
    sections: 'it is not clear which part of the file holds the words',
    sentences: 'this looks like a sentence, not an answer',
    markup: 'this looks like code or markup',
  },
  doubt: (cause, line, text, flags) => `Line ${line} (${text}): ${cause}. Settle it with ${flags.join(' or ')}.`,
};

export const files = {
  files: {
    problem: (file: string, problem: FileProblem) => `${file} ${describeProblem(problem, problemText)}`,
    doubt: (doubt: Doubt) => describeDoubt(doubt, problemText),
    doubtCauses: problemText.doubtCauses,
    skipReasons,
    labels: {
      file: 'File',
      title: 'Title',
      format: 'Format',
      encoding: 'Encoding',
      language: 'Language',
      header: 'Header',
      entries: 'Entries',
      duplicates: 'Duplicates',
      clues: 'With a clue',
      categories: 'Categories',
      skipped: 'Skipped',
    },
    decisions: {
      answer: (column: string) => `Answers are in column ${column}.`,
      clue: (column: string) => `Clues are in column ${column}.`,
      category: (column: string) => `Categories are in column ${column}.`,
      unused: (columns: string) => `Columns not used: ${columns}.`,
      'part-left-out': (names: string) => `Left out: ${names}.`,
      separator: (sign: string) => `Lines are split at: ${sign}`,
    },
    warnings: {
      garbled: 'The letters look garbled, as if saved in the wrong encoding',
      'clue-has-answer': 'The clue holds the answer',
      'mixed-scripts': 'The answer mixes scripts',
      'other-script': 'The answer is in a different script from the rest',
      alternatives: 'Alternatives are played as one answer, so keep only one',
      leftovers: 'A number, note or clue may be part of the answer',
      title: 'This may be a title; start the line with # to leave it out',
      duplicate: 'Listed more than once, but dealt once',
    },
    headings: {
      doubts: 'Not sure',
      entries: 'First entries',
      decisions: 'How it was read',
      warnings: 'Worth checking',
      skipped: 'Skipped entries',
    },
    overriding: 'If that is wrong, use --format, --columns, --separator, --header or --encoding.',
    titled: (title: string) => `List: ${title}`,
    lines: (numbers: string) => `lines ${numbers}`,
    none: 'none',
    plainText: 'plain text',
    line: (n: number) => `line ${n}`,
    more: (n: number) => `and ${n} more`,
    answers: (n: number) => count(n, 'hangman answer', 'hangman answers'),
    phrases: (n: number) => count(n, 'wheel phrase', 'wheel phrases'),
  },
};
