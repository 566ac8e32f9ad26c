import { count, listed, number } from './grammar.ts';

export const reports = {
  review: {
    title: 'Review',
    columns: { guess: 'Guess', fitted: 'Words', chance: 'Chance', best: 'Solver' },
    legend:
      'Words: how many still fitted. Chance: the odds that your guess would hit. Solver: its own choice, made to win rather than to hit.',
    skill: 'Skill',
    luck: 'Luck',
    score: (name: string, score: number) => `${name}: ${score} out of 100.`,
    aboutScores: 'Skill compares your guesses with the solver’s. Luck compares your hits with the odds: 50 is usual.',
    noLuck: 'The evil host leaves nothing to luck.',
    best: (guess: string) => `Best guess: ${guess}.`,
    bestCut: (guess: string, from: number, to: number) =>
      `Best guess: ${guess}, which cut ${number(from)} words down to ${number(to)}.`,
    worst: (guess: string, better: string) => `Worst guess: ${guess}, where ${better} was better.`,
    worstOdds: (guess: string, chance: string, better: string, its: string) =>
      `Worst guess: ${guess}, with a chance of ${chance} where ${better} had ${its}.`,
    noWorst: 'No guess was worse than the others.',
    wordsLeft: (guess: string, words: readonly string[]) => `Left after ${guess}: ${listed(words)}.`,
    spokenGuess: (guess: string, isHit: boolean, fitted: number, chance: string) =>
      `${guess} ${isHit ? 'hit' : 'missed'}, with ${count(fitted, 'word', 'words')} left and a chance of ${chance}.`,
    spokenBest: (letter: string) => `The solver would have tried ${letter}.`,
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
    figures: {
      played: 'games',
      won: 'won',
      wonInHangman: 'won in hangman',
      streak: 'wins in a row',
      daily: 'daily streak',
      climb: 'best climb',
    },
    details: 'details',
    mostLost: 'Lost most often',
    times: (n: number) => (n === 1 ? 'once' : `${number(n)} times`),
    climb: (played: number, best: number) => `Climbs: ${number(played)} (best score ${number(best)})`,
    quiz: (played: number, won: number, words: number) =>
      `Quizzes: ${number(played)} (${number(won)} of ${count(words, 'word', 'words')} right)`,
    race: (played: number) => `Races: ${number(played)}`,
    spokenTally: (name: string, played: number, won: number) => `${name}: won ${number(won)} of ${number(played)}.`,
    spokenWins: (wins: number, mistakes: number) =>
      `${count(wins, 'win', 'wins')} with ${count(mistakes, 'mistake', 'mistakes')}.`,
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
