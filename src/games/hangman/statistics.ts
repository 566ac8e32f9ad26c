import { dayNumber } from '../../core/days.ts';
import { LEVELS, type Level } from '../../core/game.ts';
import { answerKey } from '../../lists/word-source.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { bar, clipped, nameCell, percent, sentence, type TextLayout, table, titled } from '../../text/layout.ts';
import type { Result } from '../index.ts';
import { type GameStatistics, groups, largest, resultsOf, type Tally, tally } from '../module.ts';
import { type HangmanResult, wordsPlayed } from './stored.ts';

interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

interface LostWord {
  readonly answer: string;
  readonly played: number;
  readonly lost: number;
}

const MOST_LOST_WORDS = 5;

export interface HangmanFigures {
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
  /** The words that were lost most often, in hangman or a quiz. */
  readonly mostLost: readonly LostWord[];
}

export const hangmanStatistics: GameStatistics<HangmanFigures> = {
  figures(results, today) {
    const games = resultsOf('hangman', results);
    const dailies = games.filter(({ day }) => day && day <= today);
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
      mostLost: mostLost(results),
    };
  },
  played: ({ hangman }) => hangman.played,
  keyFigures({ hangman: { played, won, streak }, daily }, { stats: { figures: say } }, total) {
    // Beside a count of other games too, the share says which of them it is of.
    const share = { rank: 1, value: percent(won / played), label: played < total ? say.wonInHangman : say.won };
    return [
      ...(played > 0 ? [share] : []),
      { rank: 2, value: String(daily.streak), label: say.daily },
      { rank: 9, value: String(streak), label: say.streak },
    ];
  },
  highlights: ({ mostLost, hangman }, text, width) => [
    { title: text.stats.mostLost, lines: mostLostTable(mostLost, text, width) },
    { title: text.stats.byMistakes, lines: winsChart(hangman.winsByMistakes, width - 10) },
  ],
  details,
  farewell: ({ hangman: { won, played } }, { farewell }) => farewell.hangman(won, played),
};

function details({ hangman, daily, mostLost }: HangmanFigures, text: Catalogue, layout: TextLayout): string[][] {
  const { stats } = text;
  const isSpoken = layout.manner === 'spoken';

  function tallies(title: string, all: readonly (Tally & { readonly name: string })[]): string[] {
    const rows = all.filter(({ played }) => played > 0);
    const spoken = rows.map(({ name, played, won }) => stats.spokenTally(name, played, won));
    if (isSpoken || rows.length === 0) return titled(title, spoken, layout);
    const cells = rows.map(({ name, played, won }) => [
      nameCell(name, layout),
      `${played}`,
      `${won}`,
      percent(won / played),
    ]);
    return table([[title, stats.played, stats.won, ''], ...cells]);
  }

  const spokenWins = hangman.winsByMistakes.flatMap((wins, made) => (wins > 0 ? stats.spokenWins(wins, made) : []));
  const spokenLost = mostLost.map(({ answer, lost }) => `${answer}, ${stats.times(lost)}.`);
  const levels = hangman.levels.map((level) => ({ ...level, name: text.levels[level.name] }));
  const streaks = [
    hangman.played > 0 && stats.streak(hangman.streak, hangman.bestStreak),
    daily.played > 0 && stats.dailyStreak(daily.streak, daily.bestStreak),
  ];
  return [
    titled(stats.mostLost, isSpoken ? spokenLost : mostLostTable(mostLost, text, Math.min(layout.width, 48)), layout),
    tallies(stats.hangman, [
      { ...hangman, name: stats.all },
      { ...hangman.unaided, name: stats.unaided },
      { ...hangman.helped, name: stats.helped },
      { ...daily, name: text.menu.daily },
    ]),
    streaks.filter((line) => line !== false).map((line) => sentence(line, layout)),
    titled(stats.byMistakes, isSpoken ? spokenWins : winsChart(hangman.winsByMistakes, 24), layout),
    tallies(text.menu.level, levels),
    tallies(text.menu.category, hangman.categories),
  ];
}

function mostLostTable(mostLost: readonly LostWord[], { stats }: Catalogue, width: number): string[] {
  return table(mostLost.map(({ answer, lost }) => [clipped(answer, width - 13), stats.times(lost)]));
}

function winsChart(winsByMistakes: readonly number[], barWidth: number): string[] {
  const most = Math.max(...winsByMistakes);
  return table(winsByMistakes.map((wins, mistakes) => [String(mistakes), bar(wins / most, barWidth), String(wins)]));
}

/** Runs of days with a daily word won. A day that is not yet played does not end the run before it. */
export function dailyStreaks(games: readonly HangmanResult[], today: string): Streaks {
  const wonDays = new Set(games.flatMap(({ day, won }) => (day && won ? dayNumber(day) : [])));
  const runs = new Map<number, number>();
  for (const day of [...wonDays].sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const lastDay = dayNumber(today) - (games.some(({ day }) => day === today) ? 0 : 1);
  return { streak: runs.get(lastDay) ?? 0, bestStreak: largest([...runs.values()]) };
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
