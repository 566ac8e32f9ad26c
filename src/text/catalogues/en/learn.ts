import { count, number } from './grammar.ts';

export const learn = {
  learn: {
    left: (n: number) => `${count(n, 'word', 'words')} to go`,
    comesAgain: 'It will come again in this lesson.',
    learned: (words: string) => `Learned: ${words}.`,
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
  },
};
