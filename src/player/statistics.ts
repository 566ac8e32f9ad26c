import { dayNumber } from '../core/days.ts';
import { LEVELS, type Level } from '../core/level.ts';
import { answerKey } from '../lists/dealer.ts';
import { type HangmanResult, type Result, resultsOf, type WheelResult, wordsPlayed } from './store/results.ts';

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

export interface WheelPlayer extends Tally {
  readonly name: string;
  readonly bot: Level | null;
  readonly points: number;
  readonly best: number;
}

export interface LostWord {
  readonly answer: string;
  readonly played: number;
  readonly lost: number;
}

const MOST_LOST_WORDS = 5;

/** The shape of `stats --json`: fields may be added, but never changed. */
export interface Statistics {
  readonly hangman: Tally &
    Streaks & {
      readonly unaided: Tally;
      readonly helped: Tally;
      /** At index n, the games won with n mistakes. */
      readonly winsByMistakes: readonly number[];
      readonly categories: readonly (Tally & { readonly name: string })[];
      readonly levels: readonly (Tally & { readonly name: Level })[];
    };
  readonly daily: Tally & Streaks;
  readonly wheel: { readonly played: number; readonly players: readonly WheelPlayer[] };
  /** `best` is the highest score. */
  readonly climb: { readonly played: number; readonly best: number };
  /** `words` tallies the words of all the finished quizzes. */
  readonly quiz: { readonly played: number; readonly words: Tally };
  readonly race: { readonly played: number };
  /** The words that were lost most often, in hangman or a quiz. */
  readonly mostLost: readonly LostWord[];
}

export function statistics(results: readonly Result[], today: string): Statistics {
  const games = resultsOf('hangman', results);
  const dailies = games.filter(({ day }) => day && day <= today);
  const quizzes = resultsOf('quiz', results);
  const wheelGames = resultsOf('wheel', results);
  return {
    hangman: {
      ...tally(games),
      ...winStreaks(games),
      unaided: tally(games.filter((game) => !game.helped)),
      helped: tally(games.filter((game) => game.helped)),
      winsByMistakes: winsByMistakes(games),
      categories: groups(games, (game) => game.entry.category)
        .filter(([name]) => name !== '')
        .map(([name, group]) => ({ name, ...tally(group) })),
      levels: LEVELS.map((name) => ({ name, ...tally(games.filter((game) => game.level === name)) })),
    },
    daily: { ...tally(dailies), ...dailyStreaks(dailies, today) },
    wheel: { played: wheelGames.length, players: wheelPlayers(wheelGames) },
    climb: climbRecord(results),
    quiz: { played: quizzes.length, words: tally(quizzes.flatMap(({ words }) => words)) },
    race: { played: resultsOf('race', results).length },
    mostLost: mostLost(results),
  };
}

export function climbRecord(results: readonly Result[]): Statistics['climb'] {
  const scores = resultsOf('climb', results).map(({ score }) => score);
  return { played: scores.length, best: largest(scores) };
}

/** Runs of days with a daily word won. A day that is not yet played does not end the run before it. */
export function dailyStreaks(games: readonly HangmanResult[], today: string): Streaks {
  const wonDays = new Set(games.flatMap(({ day, won }) => (day && won ? dayNumber(day) : [])));
  const runs = new Map<number, number>();
  for (const day of [...wonDays].sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const lastDay = dayNumber(today) - (games.some(({ day }) => day === today) ? 0 : 1);
  return { streak: runs.get(lastDay) ?? 0, bestStreak: largest([...runs.values()]) };
}

function tally(games: readonly { readonly won: boolean }[]): Tally {
  return { played: games.length, won: games.filter((game) => game.won).length };
}

function winStreaks(games: readonly HangmanResult[]): Streaks {
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function winsByMistakes(games: readonly HangmanResult[]): number[] {
  const counts: number[] = [];
  for (const { won, mistakes } of games) if (won) counts[mistakes] = (counts[mistakes] ?? 0) + 1;
  return Array.from(counts, (count) => count ?? 0);
}

/** The latest comes first among equals. */
function mostLost(results: readonly Result[]): LostWord[] {
  return groups(wordsPlayed(results).reverse(), ({ entry }) => answerKey(entry))
    .map(([key, group]) => ({ answer: group[0]?.entry.answer ?? key, ...tally(group) }))
    .map(({ answer, played, won }) => ({ answer, played, lost: played - won }))
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost || a.played - b.played)
    .slice(0, MOST_LOST_WORDS);
}

function wheelPlayers(games: readonly WheelResult[]): WheelPlayer[] {
  const seats = games.flatMap((game) => game.players);
  // Bots are named by their order, so it is their level that tells them apart.
  return groups(seats, ({ name, bot }) => (bot ? `bot:${bot}` : name.toLowerCase()))
    .map(([key, group]) => {
      const scores = group.map((seat) => seat.score);
      const { name = key, bot = null } = group.at(-1) ?? {};
      const points = scores.reduce((sum, score) => sum + score, 0);
      return { name: bot ? key : name, bot, ...tally(group), points, best: largest(scores) };
    })
    .sort((a, b) => b.won - a.won || b.points - a.points);
}

/** The largest group first. */
function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const grouped = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = grouped.get(key) ?? [];
    group.push(item);
    grouped.set(key, group);
  }
  return [...grouped].sort(([, a], [, b]) => b.length - a.length);
}

function largest(numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}
