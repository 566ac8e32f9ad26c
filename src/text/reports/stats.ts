import { today } from '../../core/days.ts';
import type { DailyRecord } from '../../games/hangman/daily-record.ts';
import type { Statistics, Tally, WheelPlayer } from '../../player/statistics.ts';
import type { Catalogue } from '../catalogue.ts';
import { bar, clipped, percent, table } from '../layout.ts';
import { capitalised, type Manner } from '../manner.ts';
import { calendarReport } from './calendar.ts';

interface Form {
  readonly width: number;
  readonly manner: Manner;
}

export interface Figure {
  readonly value: string;
  readonly label: string;
}

export function gamesPlayed({ hangman, wheel, climb, quiz, race }: Statistics): number {
  return hangman.played + wheel.played + climb.played + quiz.played + race.played;
}

/** The few figures that statistics open on. */
export function keyFigures(figures: Statistics, { stats: { figures: labels } }: Catalogue): Figure[] {
  const { hangman, daily, climb } = figures;
  const figure = (value: number | string, label: string): Figure => ({ value: String(value), label });
  // Beside a count of other games too, the share says which of them it is of.
  const won = hangman.played < gamesPlayed(figures) ? labels.wonInHangman : labels.won;
  return [
    figure(gamesPlayed(figures), labels.played),
    ...(hangman.played > 0 ? [figure(percent(hangman.won / hangman.played), won)] : []),
    figure(daily.streak, labels.daily),
    climb.played > 0 ? figure(climb.best, labels.climb) : figure(hangman.streak, labels.streak),
  ];
}

/** All the statistics as text: the key figures, the calendar, and then the details. */
export function statsReport(figures: Statistics, record: DailyRecord, text: Catalogue, form: Form): string[] {
  if (gamesPlayed(figures) === 0) return [text.stats.none];
  const opening = keyFigures(figures, text).map(({ value, label }) => `${capitalised(label)}: ${value}`);
  return joined([
    form.manner === 'spoken'
      ? opening.map((figure) => `${figure}.`)
      : form.width < 76
        ? opening
        : [opening.join('   ')],
    calendarReport(record, today(), text, form.manner),
    statsDetails(figures, text, form),
  ]);
}

export function statsDetails(figures: Statistics, text: Catalogue, { width, manner }: Form): string[] {
  const { hangman, daily, wheel, climb, quiz, race, mostLost } = figures;
  const { stats } = text;
  const isSpoken = manner === 'spoken';
  const fitted = (name: string): string => clipped(name, width < 60 ? 13 : 24);
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [isSpoken ? `${title}.` : title, ...lines] : [];
  const sentences = (lines: readonly (string | false)[]): string[] =>
    lines.flatMap((line) => (line ? line + (isSpoken ? '.' : '') : []));

  function tallies(title: string, all: readonly (Tally & { readonly name: string })[]): string[] {
    const rows = all.filter(({ played }) => played > 0);
    const spoken = rows.map(({ name, played, won }) => stats.spokenTally(name, played, won));
    if (isSpoken || rows.length === 0) return titled(title, spoken);
    const cells = rows.map(({ name, played, won }) => [fitted(name), `${played}`, `${won}`, percent(won / played)]);
    return table([[title, stats.played, stats.won, ''], ...cells]);
  }

  function wheelTable(): string[] {
    const nameOf = ({ name, bot }: WheelPlayer): string => (bot ? text.seats.botAt(text.levels[bot]) : name);
    const spoken = wheel.players.map(
      (seat) => `${stats.spokenTally(nameOf(seat), seat.played, seat.won)} ${stats.best}: ${text.number(seat.best)}.`,
    );
    const cells = wheel.players.map((seat) => [
      fitted(nameOf(seat)),
      ...[seat.played, seat.won, seat.best].map(String),
    ]);
    const heading = [stats.wheel, stats.played, stats.won, stats.best];
    const lines = isSpoken ? titled(stats.wheel, spoken) : table([heading, ...cells]);
    return [...lines, ...sentences([stats.wheelPlayed(wheel.played)])];
  }

  const spokenWins = hangman.winsByMistakes.flatMap((wins, made) => (wins > 0 ? stats.spokenWins(wins, made) : []));
  const spokenLost = mostLost.map(({ answer, lost }) => `${answer}, ${stats.times(lost)}.`);
  return joined([
    titled(stats.mostLost, isSpoken ? spokenLost : mostLostTable(figures, text, Math.min(width, 48))),
    tallies(stats.hangman, [
      { ...hangman, name: stats.all },
      { ...hangman.unaided, name: stats.unaided },
      { ...hangman.helped, name: stats.helped },
      { ...daily, name: text.menu.daily },
    ]),
    sentences([
      hangman.played > 0 && stats.streak(hangman.streak, hangman.bestStreak),
      daily.played > 0 && stats.dailyStreak(daily.streak, daily.bestStreak),
      climb.played > 0 && stats.climb(climb.played, climb.best),
      quiz.played > 0 && stats.quiz(quiz.played, quiz.words.won, quiz.words.played),
      race.played > 0 && stats.race(race.played),
    ]),
    titled(stats.byMistakes, isSpoken ? spokenWins : winsChart(hangman.winsByMistakes, 24)),
    tallies(
      text.menu.level,
      hangman.levels.map((level) => ({ ...level, name: text.levels[level.name] })),
    ),
    tallies(text.menu.category, hangman.categories),
    wheel.played > 0 ? wheelTable() : [],
  ]);
}

export function mostLostTable({ mostLost }: Statistics, { stats }: Catalogue, width: number): string[] {
  return table(mostLost.map(({ answer, lost }) => [clipped(answer, width - 13), stats.times(lost)]));
}

export function winsChart(winsByMistakes: readonly number[], barWidth: number): string[] {
  const most = Math.max(...winsByMistakes);
  return table(winsByMistakes.map((wins, mistakes) => [String(mistakes), bar(wins / most, barWidth), String(wins)]));
}

/** With an empty line between sections. */
function joined(sections: readonly (readonly string[])[]): string[] {
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}
