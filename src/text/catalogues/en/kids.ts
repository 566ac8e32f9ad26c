import { count } from './grammar.ts';

export const kids = {
  kids: {
    headlines: { won: 'HOORAY!', lost: 'GOOD TRY!' },
    won: 'You found the word. Well done!',
    lost: 'Good try! That was a tricky one.',
    encouragement: 'Now you know it for next time.',
    nextWord: 'next word',
    found: (n: number) => `${count(n, 'word', 'words')} found`,
    garden: (flowers: number) => `Your garden has ${count(flowers, 'flower', 'flowers')}.`,
  },
};
