import { count, number } from './grammar.ts';

export const quiz = {
  place: (n: number, of: number) => `word ${number(n)} of ${number(of)}`,
  nextWord: 'next word',
  startAgain: 'Start again',
  retry: 'Missed words',
  right: (n: number, of: number) => `${number(n)} of ${number(of)} right.`,
  wellDone: 'Well done!',
  missed: 'missed',
  mistakes: (n: number) => `${count(n, 'mistake', 'mistakes')}`,
  hints: (n: number) => `${count(n, 'hint', 'hints')}`,
  missedWords: (words: string) => `Missed: ${words}.`,
  practise: 'To play them again: hangwheel --practice',
  playMissed: 'missed words again',
  playMissedShort: 'missed',
  missedOrLeave: 'Enter plays the missed words again, /menu offers other games, q leaves.',
  menuOrLeave: 'Enter offers other games, q leaves.',
  notAFile: (file: string) => `${file} is not a file. Name a word list, such as week3.csv.`,
  tooLong: (file: string, most: number) =>
    `${file} has more than ${number(most)} words, too many for a quiz. Use a part of the list.`,
  reported: 'Your results are in the report.',
};

export const recall = {
  welcome: 'Type each whole word on a line. Type ? if you do not know it.',
  ask: 'Write the word.',
  look: 'Look at it well. Enter covers it.',
  word: (word: string) => `Your word: ${word}`,
  cover: 'cover it',
  check: 'check',
  pass: "I don't know",
  hear: 'Hear the word',
  right: 'Right!',
  accents: 'Almost! Watch the accents.',
  marks: 'Almost! Watch the spaces and punctuation.',
  wrong: 'Not quite. Have one more look at it.',
  again: 'Here is how it goes. Type it once more.',
  compared: (typed: string, right: string) => `You wrote ${typed}, and it is ${right}.`,
};

export const learn = {
  left: (n: number) => `${count(n, 'word', 'words')} to go`,
  comesAgain: 'It will come again in this lesson.',
  learned: (words: string) => `Got right today: ${words}.`,
  known: (n: number, of: number) => `${number(n)} of ${number(of)} known.`,
  due: (n: number) => `${count(n, 'word', 'words')} due`,
  stillDue: (n: number) => `${count(n, 'word is', 'words are')} still due today.`,
  comeBack: (days: number) => (days === 1 ? 'Come back tomorrow.' : `Come back in ${number(days)} days.`),
  stages: {
    new: (n: number) => `${number(n)} new`,
    started: (n: number) => `${number(n)} started`,
    familiar: (n: number) => `${number(n)} familiar`,
    known: (n: number) => `${number(n)} known`,
  },
  more: 'another lesson',
  moreOrLeave: 'Enter starts another lesson, /menu offers other games, q leaves.',
  chooseList: 'To learn new words, open My lists or run: hangwheel learn <file>',
  noClues: 'This list has no clues to ask for, so it cannot be turned round.',
};

export const classReport = {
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
};

export const outputFile = {
  replace: (file: string) => `${file} exists. Replace it? Type y or n:`,
  exists: (file: string) => `${file} exists, and was left as it is. Name another file, or delete it first.`,
  wrongKind: (file: string, ending: string) =>
    `${file} is not a kind of file that hangwheel writes. End its name in ${ending}.`,
  saved: (file: string) => `Saved ${file}.`,
};

export const homework = {
  aboutName: 'Your teacher will see it with your results.',
  done: (n: number, of: number) => `${n} of ${of} done`,
  look: 'Look at it well, then cover it.',
  notYou: (name: string) => `Not ${name}?`,
  toResults: 'Back to my results',
  save: 'Save to hand in',
  saved: (file: string) => `Send ${file} to your teacher. It is with your downloads.`,
  copied: 'Paste this into a message to your teacher.',
  howToOpen: 'Hand it out as a file, or put it on any site. It opens in a browser.',
  teachers: { label: 'For teachers', about: 'Homework, sheets to print, and who needs help.' },
  page: { label: 'Homework page', about: 'One file that plays this list in any browser.' },
  spelling: { label: 'Spelling test', about: 'A page on which pupils type each whole word.' },
  sheets: { label: 'Sheets to print', about: 'Missing letters, a word search and a crossword.' },
  help: { label: 'Who needs help', about: 'Choose a report, or a folder of what was handed in.' },
  shuffle: 'Shuffle the words',
  wholeFolder: 'Read this whole folder',
  results: 'Show the results',
  nextWeek: "Write next week's list",
};

export const classSummary = {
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
};

export const worksheet = {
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
};
