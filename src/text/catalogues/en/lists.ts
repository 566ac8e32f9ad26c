import * as limits from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type FileProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Doubt } from '../../../lists/reader/word-list.ts';
import { count, number } from './grammar.ts';

const atLine = (line: number): string => ` (line ${line})`;

const skipReasons = {
  'no-letter': 'has no letter',
  underscore: 'has an underscore',
  control: 'has a control character',
  'too-long': `is longer than ${limits.MAX_ANSWER_LENGTH} characters`,
};

const problemText: ProblemText = {
  problems: {
    missing: 'does not exist. Check the name and the folder.',
    folder: 'is a folder. Name a word file inside it.',
    'no-permission': 'cannot be read: permission denied. Change its permissions, or use a copy.',
    unreadable: ({ code }) => `cannot be read (${code}). Check the path, or use a copy of the file.`,
    'too-large': `is too large: the limits are ${limits.MAX_FILE_MEGABYTES} MB unpacked, ${limits.MAX_LINES / 1e6} million lines and ${limits.MAX_CELLS / 1e6} million cells, or ${limits.MAX_MARKUP_MEGABYTES} MB of YAML or Markdown. Use a part of the list.`,
    binary: 'is not a text file. Save the list as plain text or CSV, in UTF-8.',
    'broken-archive':
      'is damaged, cut short or locked with a password, and cannot be unpacked. Save or download it again.',
    'no-workbook':
      'is an archive that holds no workbook, document or single list. Save it again, or unpack it and name the list.',
    'old-office': 'is in an old Office format, or has a password. Save it as xlsx, docx or CSV, without a password.',
    'anki-package': 'is an Anki package. In Anki, export the deck as "Notes in Plain Text".',
    'other-format': ({ name }) =>
      `is in ${name} format, which is not read. Save the list as plain text, CSV, xlsx or docx.`,
    'wrong-format': ({ format }) => `is not in ${format} format. Leave --format out.`,
    'no-answers':
      'has no words in a column that could be the answers. Name that column with --columns, as in answer=2.',
    'no-such-column': ({ column, count }) =>
      `has no column "${column}". Give --columns a name from its header, or a number up to ${count}.`,
    empty: 'has no words. Write one answer on each line.',
    broken: ({ format, line }) => `is not valid ${format}${atLine(line)}. Check its quotes, brackets and indentation.`,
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
    quiz: 'this may be a quiz; if the answers are wrong, save it as two columns, each question beside its right answer',
    mixed: 'this is written differently from the other lines; if it is a heading, end it with a colon',
    sections: 'it is not clear which part of the file holds the words',
    sentences: 'this looks like a sentence, not an answer',
    markup: 'this looks like code or markup',
  },
  doubt: (cause, line, text, flags) => `Line ${line} (${text}): ${cause}. Settle it with ${flags.join(' or ')}.`,
};

export const files = {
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
    leftOut: 'Left out',
    skipped: 'Skipped',
  },
  warnings: {
    garbled: 'The letters look garbled, as if saved in the wrong encoding',
    'clue-has-answer': 'The clue holds the answer',
    'mixed-scripts': 'The answer mixes scripts',
    alternatives: 'Alternatives are played as one answer, so keep only one',
    duplicate: 'Listed more than once, but dealt once',
  },
  headings: {
    doubts: 'Not sure',
    entries: 'First entries',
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
};

export const myLists = {
  title: 'My lists',
  tagline: 'your own words',
  about: 'Open a file or type a list, and play it any way you like.',
  untitled: 'Your list',
  inPlay: 'in play',
  openFile: 'Open a file',
  askFile: 'Drag a file here or type its name. Enter alone shows the folder.',
  typeName: 'Type a name…',
  up: 'Up one folder',
  newList: 'New list',
  aboutNewList: 'Type or paste your words. They are kept for next time.',
  askTitle: 'What is the list called?',
  askLines: 'One word a line, or "word - clue". An empty line ends it.',
  noLines: 'Type at least one word.',
  builtIn: 'Back to the built-in words',
  aboutBuiltIn: 'New games stop using your list.',
  reading: { label: 'Change how it is read', about: 'Columns, header, separator, language and more.' },
  forget: { label: 'Remove from My lists', about: 'The file itself stays where it is.' },
};

export const preview = {
  inFile: 'In the file',
  roles: { answer: 'answer', clue: 'clue', category: 'category', none: 'not used' },
  accept: 'Use it like this',
  entries: (n: number, skipped: number) =>
    count(n, 'entry', 'entries') + (skipped > 0 ? `, ${number(skipped)} skipped` : ''),
  aboutAccept: 'If this looks right, press Enter. Your choices are remembered.',
  doubt: (line: number, cause: string) => `Check line ${line}: ${cause}.`,
  foreign: (letters: string, language: string) =>
    `${language} has no ${letters}. If the list is in another language, choose it.`,
  noAnswers: 'Nothing can be played yet. Change a choice, or save the list with one word on each line.',
  sections: { label: 'Parts', about: 'The sheets or sections that are played.' },
  separator: { label: 'Lines split at', about: 'What stands between an answer and its clue.' },
  separators: {
    any: "each line's own sign",
    none: 'nothing',
    tab: 'tab',
    space: 'a space',
    spaces: 'several spaces',
    bracket: 'a bracket',
    question: 'a question mark',
    script: 'another script',
    lines: 'clue on next line',
  },
  ownSeparator: { label: 'Split at something else', about: 'Type the sign or the word at which lines split.' },
  header: { label: 'First row', about: 'A header or a title is not played.' },
  isHeader: 'a header',
  isPlayed: 'played',
  column: (n: number) => `Column ${n}`,
  aboutColumn: 'Players guess the answers. Several columns may hold them.',
  language: { label: 'Language', about: 'It decides which accented letters have keys of their own.' },
  encoding: { label: 'Encoding', about: 'Change it until the letters look right.' },
};
