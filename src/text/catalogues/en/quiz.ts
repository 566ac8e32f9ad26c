import { count, number } from './grammar.ts';

export const quiz = {
  quiz: {
    place: (n: number, of: number) => `word ${number(n)} of ${number(of)}`,
    nextWord: 'next word',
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
  },
};
