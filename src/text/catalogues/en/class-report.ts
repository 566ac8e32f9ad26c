import { count } from './grammar.ts';

export const classReport = {
  classReport: {
    problems: {
      'in-use': (file: string) => `${file} is open in another program. Close it there.`,
      'no-folder': (file: string) => `${file} cannot be made: its folder does not exist. Check the path.`,
      unwritable: (file: string) =>
        `${file} cannot be written. Check its permissions and the free space, or name another file.`,
      'not-a-report': (file: string) =>
        `${file} is not a hangwheel report, and was left as it is. A report has the headers name, word and result: put those back, or name a new file.`,
      'not-csv': (file: string) => `${file} cannot be the report, which is a CSV file. Give a name that ends in .csv.`,
    },
    resumeWrites: 'The rows are kept: "hangwheel resume" then writes them.',
    copyThese: 'Add these rows to it yourself:',
    written: (file: string) => `The waiting rows were written to ${file}.`,
    kept: 'The rows are kept, and written as soon as they can be.',
    unsaved: 'The rows are written as soon as they can be, or else printed when you leave.',
  },
  outputFile: {
    replace: (file: string) => `${file} exists. Replace it? Type y or n:`,
    exists: (file: string) => `${file} exists, and was left as it is. Name another file, or delete it first.`,
    wrongKind: (file: string, ending: string) =>
      `${file} is not a kind of file that hangwheel writes. End its name in ${ending}.`,
    saved: (file: string) => `Saved ${file}.`,
  },
  classSummary: {
    passedOver: {
      'not-a-report': (file: string) => `${file} is not a hangwheel report, and was passed over.`,
      unreadable: (file: string) => `${file} cannot be read. Check its name and permissions.`,
    },
    noRows: 'There are no results to show.',
    noMisses: 'Nobody missed a word, so no list was written.',
    noList: 'Earlier',
    size: (pupils: number, words: number) => `${count(pupils, 'pupil', 'pupils')}, ${count(words, 'word', 'words')}`,
    marks: { right: 'right', helped: 'with help', lost: 'missed', unfinished: 'unfinished' },
    hardest: 'Hardest first',
    missed: 'Missed',
    typed: 'Written as',
    changes: 'From list to list',
    change: 'Change',
    spokenPupil: (name: string, won: number, of: number) => `${name}: ${won} of ${of} right.`,
    spokenWord: (word: string, missed: number, of: number) =>
      `${word}: missed in ${missed} of ${count(of, 'try', 'tries')}.`,
  },
  worksheet: {
    lang: 'en',
    name: 'Name',
    date: 'Date',
    gaps: 'Missing letters',
    gapsTask: 'Write the missing letter in each box.',
    search: 'Word search',
    searchTask: 'Find each word and draw a ring round it. Words run across, down and diagonally.',
    crossword: 'Crossword',
    crosswordTask: 'Write the word for each clue, one letter to a square, with no spaces.',
    across: 'Across',
    down: 'Down',
    answers: 'Answers',
    notInGrid: 'These words are not in the grid:',
    howToPrint: 'Open it in a browser and print it.',
  },
};
