import type { Statistics, Tally } from '../../profile/statistics.ts';
import type { Catalogue } from '../catalogue.ts';
import { bar, clipped, percent, table } from '../layout.ts';

export function statsReport({ hangman, daily, wheel }: Statistics, text: Catalogue, width: number): string[] {
  const { stats } = text;
  if (hangman.played + wheel.played === 0) return [stats.none];
  const nameWidth = width < 60 ? 13 : 24;
  const tallies = (title: string, rows: readonly (Tally & { readonly name: string })[]): string[] => {
    const cells = rows
      .filter(({ played }) => played > 0)
      .map(({ name, played, won }) => [clipped(name, nameWidth), String(played), String(won), percent(won / played)]);
    return cells.length === 0 ? [] : table([[title, stats.played, stats.won, ''], ...cells]);
  };

  const mostWins = Math.max(...hangman.winsByMistakes);
  const chart = hangman.winsByMistakes.map((wins, mistakes) => [
    String(mistakes),
    bar(wins / mostWins, 24),
    String(wins),
  ]);
  const players = wheel.players.map(({ name, bot, played, won, best }) => [
    clipped(bot ? text.seats.botAt(text.levels[bot]) : name, nameWidth),
    ...[played, won, best].map(String),
  ]);
  const sections = [
    tallies(stats.hangman, [
      { ...hangman, name: stats.all },
      { ...hangman.unaided, name: stats.unaided },
      { ...hangman.helped, name: stats.helped },
      { ...daily, name: text.menu.daily },
    ]),
    [
      ...(hangman.played > 0 ? [stats.streak(hangman.streak, hangman.bestStreak)] : []),
      ...(daily.played > 0 ? [stats.dailyStreak(daily.streak, daily.bestStreak)] : []),
    ],
    chart.length > 0 ? [stats.byMistakes, ...table(chart)] : [],
    tallies(
      text.menu.level,
      hangman.levels.map((level) => ({ ...level, name: text.levels[level.name] })),
    ),
    tallies(text.menu.category, hangman.categories),
    wheel.played > 0
      ? [...table([[stats.wheel, stats.played, stats.won, stats.best], ...players]), stats.wheelPlayed(wheel.played)]
      : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}
