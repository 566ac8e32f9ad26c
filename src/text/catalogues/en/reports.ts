import { count } from './grammar.ts';

export const reports = {
  daily: {
    streak: (days: number) => `Daily streak: ${count(days, 'day', 'days')}.`,
    share: 'To share with friends:',
  },

  review: {
    title: 'Review',
    columns: { guess: 'Guess', fitted: 'Words', chance: 'Chance', best: 'Solver' },
    legend:
      'Words: how many still fitted. Chance: the odds that your guess would hit. Solver: its own choice, made to win rather than to hit.',
    luck: (hits: number, expected: number) =>
      `You hit ${hits === 1 ? 'once' : `${hits} times`}; the odds gave you ${expected.toFixed(1)}.`,
    skill: (agreed: number, guesses: number) =>
      `You chose as the solver would in ${agreed} of ${count(guesses, 'guess', 'guesses')}.`,
  },

  stats: {
    title: 'Statistics',
    none: 'No finished games yet. Play one!',
    hangman: 'Hangman',
    played: 'Played',
    won: 'Won',
    all: 'All games',
    unaided: 'Unaided',
    helped: 'With hints',
    streak: (now: number, best: number) => `Winning streak: ${now} (best ${best})`,
    dailyStreak: (now: number, best: number) => `Daily streak: ${now} (best ${best})`,
    byMistakes: 'Wins by mistakes',
    wheel: 'Wheel',
    wheelPlayed: (n: number) => `${count(n, 'wheel game', 'wheel games')} played`,
    best: 'Best',
  },

  solve: {
    fit: (n: number) => count(n, 'word fits', 'words fit'),
    letter: 'Letter',
    order: 'The first letter is the best for winning, not always the likeliest to hit.',
    phrase: 'The counts are over all the unfinished words.',
    complete: 'Nothing is hidden on this board. Write _ for each hidden letter.',
  },
};
