import { expect, test } from 'vitest';
import { isDay, today } from '../../src/core/days.ts';
import { dailyStreaks } from '../../src/games/hangman/statistics.ts';
import { statistics } from '../../src/player/statistics.ts';

const game = (won, more) => ({
  game: 'hangman',
  entry: { answer: 'a', clue: '', category: 'Pets' },
  won,
  mistakes: 2,
  helped: false,
  ...more,
});

test('hangman results are counted, with helped games apart', () => {
  const results = [
    game(true),
    game(true, { mistakes: 0, level: 'easy' }),
    game(false, { mistakes: 7 }),
    game(true, { helped: true }),
  ];
  expect(statistics(results, '2026-01-01').hangman).toEqual({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    unaided: { played: 3, won: 2 },
    helped: { played: 1, won: 1 },
    winsByMistakes: [1, 0, 2],
    categories: [{ name: 'Pets', played: 4, won: 3 }],
    levels: [
      { name: 'easy', played: 1, won: 1 },
      { name: 'normal', played: 0, won: 0 },
      { name: 'hard', played: 0, won: 0 },
    ],
  });
});

test('the wheel table goes by name', () => {
  const wheel = (name, score, won) => ({
    game: 'wheel',
    players: [
      { name, score, won },
      { name: 'Bot 1', bot: 'hard', score: 500, won: !won },
    ],
  });
  expect(statistics([wheel('ana', 900, true), wheel('Ana', 300, false)], '2026-01-01').wheel).toEqual({
    played: 2,
    players: [
      { name: 'Ana', bot: null, played: 2, won: 1, points: 1200, best: 900 },
      { name: 'bot:hard', bot: 'hard', played: 2, won: 1, points: 1000, best: 500 },
    ],
  });
});

test.each([
  ['2026-03-01', 3],
  ['2026-03-02', 0],
  ['2026-03-03', 1],
  ['2026-03-04', 1],
  ['2026-03-05', 0],
])('the daily streak on %s is %i', (day, streak) => {
  const won = ['2026-02-27', '2026-03-01', '2026-02-28', '2026-03-03'].map((played) => game(true, { day: played }));
  expect(dailyStreaks([...won, game(false, { day: '2026-03-02' })], day)).toEqual({ streak, bestStreak: 3 });
});

test('a day is a real date on the local calendar', () => {
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '26-1-1', 'today'].filter(isDay)).toEqual(['2028-02-29']);
  expect([new Date(2026, 0, 1, 0, 1), new Date(2026, 0, 1, 23, 59)].map((moment) => today(moment))).toEqual([
    '2026-01-01',
    '2026-01-01',
  ]);
});

test('the words most often lost come from hangman and quizzes, but not from an evil host', () => {
  const word = (answer, won, more) => game(won, { entry: { answer, clue: '', category: '' }, ...more });
  const quiz = { game: 'quiz', words: [word('Lynx', false), word('cat', true)] };
  const results = [
    word('lynx', false),
    word('lynx', true),
    word('jazz', false),
    word('fox', false, { evil: true }),
    quiz,
  ];
  expect(statistics(results, '2026-01-01')).toMatchObject({
    mostLost: [
      { answer: 'Lynx', played: 3, lost: 2 },
      { answer: 'jazz', played: 1, lost: 1 },
    ],
    quiz: { played: 1, words: { played: 2, won: 1 } },
  });
});
